/** Saves the calculators' runtime without starting it. */

import { keep, keepUpToDate, notKept, progressCounter, readChecked, request } from "../engine/download.js";
import { siteUrl } from "../lib/site.js";
import settings from "../settings.js";

/** @import { RuntimeSettings } from "../engine/types.js" */

const SILENCE_LIMIT_MS = 20_000;

const runtime = /** @type {RuntimeSettings | null} */ (settings.runtime);
export const toolFiles = Object.values(runtime?.files ?? {});

export const areToolsSaved = async () => (await notKept(toolFiles)).length === 0;

/**
 * Each file is kept as it arrives, so a retry fetches only the rest.
 * @param {(fraction: number) => void} onProgress
 */
export async function saveTools(onProgress) {
  const lacking = await notKept(toolFiles);
  const download = new AbortController();
  let timer = 0;
  const allowMoreTime = () => {
    clearTimeout(timer);
    timer = setTimeout(() => download.abort(), SILENCE_LIMIT_MS);
  };
  const count = progressCounter(lacking, (fraction) => {
    allowMoreTime();
    onProgress(fraction);
  });
  try {
    for (const file of lacking) {
      allowMoreTime();
      const response = await request(siteUrl(file.path), { cache: "reload", signal: download.signal });
      await keep(file, await readChecked(response, file, count));
    }
  } finally {
    clearTimeout(timer);
  }
  await keepUpToDate();
}
