/** A tool's page runs this first, so that Python loads while the rest of the page does. */

import { restart, status } from "./session.js";

if (status.phase === "idle") restart();
