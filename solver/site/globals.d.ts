// What the scripts are given from outside, for their check.

/** The loader's gift to Python. */
interface Window {
  cluewise: Record<string, any>;
}

/** The build writes this above the service worker. */
declare const BUILD: { id: string; files: Record<string, string> };
