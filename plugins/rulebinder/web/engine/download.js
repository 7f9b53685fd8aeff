/** Downloads and checks the runtime's files, and keeps them for offline use. Pages and the worker both use it. */

import { scopedName, siteUrl } from "../lib/site.js";

/** @import { Fault, RuntimeFile } from "./types.js" */

/** The service worker answers from this cache. */
export const RUNTIME_CACHE = scopedName("runtime");

const PROGRESS_STEP = 0.1;
const PROGRESS_STEP_MS = 250;

/** @type {Record<string, string>} */
const MEDIA_TYPES = { js: "text/javascript", wasm: "application/wasm" };

export class DownloadError extends Error {
  /**
   * @param {Fault} fault
   * @param {string} url
   * @param {string} what
   */
  constructor(fault, url, what) {
    super(`${url.split("/").pop()}: ${what}`);
    this.fault = fault;
    this.url = url;
  }
}

/**
 * Fetch a file that must exist.
 * @param {string} url
 * @param {RequestInit} options
 */
export async function request(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new DownloadError("network", url, "no connection");
  });
  if (!response.ok) throw new DownloadError("missing", url, `the server answered ${response.status}`);
  return response;
}

/**
 * Read a response to its end, and check that it is the file that the build described.
 * @param {Response} response
 * @param {RuntimeFile} file
 * @param {(count: number) => void} onBytes
 */
export async function readChecked(response, file, onBytes) {
  const url = siteUrl(file.path);
  const content = new Uint8Array(file.bytes);
  const reader = response.body?.getReader();
  let filled = 0;
  while (reader) {
    const { value } = await reader.read().catch(() => {
      throw new DownloadError("network", url, "the download was cut off");
    });
    if (!value) break;
    if (filled + value.length > file.bytes) throw new DownloadError("damaged", url, "too long");
    content.set(value, filled);
    filled += value.length;
    onBytes(value.length);
  }
  if (filled < file.bytes) throw new DownloadError("damaged", url, `${filled} of ${file.bytes} bytes`);
  // Browsers offer no hashing to a site that is served over plain HTTP.
  if (crypto.subtle && (await sha256(content)) !== file.sha256) throw new DownloadError("damaged", url, "wrong hash");
  return content;
}

/** @param {BufferSource} content */
async function sha256(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Count the bytes of several downloads as one fraction. It moves in steps, since each one costs a redraw.
 * @param {RuntimeFile[]} files
 * @param {(fraction: number) => void} onProgress
 * @returns {(count: number) => void}
 */
export function progressCounter(files, onProgress) {
  const total = files.reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;
  let reported = { at: Number.NEGATIVE_INFINITY, fraction: 0 };
  return (count) => {
    received += count;
    const now = { at: performance.now(), fraction: received / total };
    const small = now.fraction - reported.fraction < PROGRESS_STEP && now.at - reported.at < PROGRESS_STEP_MS;
    if (small && received < total) return;
    reported = now;
    onProgress(now.fraction);
  };
}

/**
 * @param {RuntimeFile} file
 * @param {BodyInit | null} content
 */
export function asResponse(file, content) {
  const type = MEDIA_TYPES[file.path.split(".").pop() ?? ""] ?? "application/octet-stream";
  return new Response(content, { headers: { "Content-Type": type } });
}

/**
 * The files that are not yet kept. It rejects if storage is blocked.
 * @param {RuntimeFile[]} files
 */
export async function notKept(files) {
  const keys = await (await caches.open(RUNTIME_CACHE)).keys();
  return files.filter((file) => !keys.some((key) => key.url === siteUrl(file.path)));
}

/**
 * Keep a checked file. It rejects if storage is full or blocked.
 * @param {RuntimeFile} file
 * @param {BufferSource} content
 */
export async function keep(file, content) {
  await (await caches.open(RUNTIME_CACHE)).put(siteUrl(file.path), asResponse(file, content));
}

/** Have the service worker fetch the runtime with each later version. Call it once every file is kept. */
export async function keepUpToDate() {
  await (await caches.open(RUNTIME_CACHE)).put(siteUrl("?tools-wanted"), new Response());
}
