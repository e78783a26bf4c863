// Does the page's jobs one at a time, away from its thread. The page cancels one by ending the worker.
import { call, initSync } from "./whydoku.js";

/** @param {MessageEvent<{module: WebAssembly.Module, name: string, request: string}>} event */
self.onmessage = ({ data: { module, name, request } }) => {
  initSync({ module });
  try {
    postMessage({ text: call(name, request) });
  } catch (error) {
    // Only a refusal leaves the engine fit for another job.
    if (!(error instanceof Error) || error.name !== "Error") throw error;
    postMessage({ refusal: error.message });
  }
};
