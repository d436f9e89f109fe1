/**
 * @typedef {{language: string, name: string, source: string}} Program
 * @typedef {Program | {grids: string[]}} Order
 * @typedef {string | {crashed: string} | null} CallResult the returned value, a crash, or null for a time-out
 * @typedef {{result: CallResult, printed: string}} Call
 */

const MILLIS_TO_START = 180_000;
const MILLIS_TO_LOAD = 10_000;
const MOST_PRINTED = 10_000;

/**
 * What an editor's plug-in would send, at its own line numbers. Source.java does the same in a terminal.
 * @param {string} file
 */
function markedPart(file) {
  const [before, rest = ""] = file.split(/(?:@lc code=start|leetcode submit region begin).*/);
  const [part, after] = rest.split(/(?:\/\/|#) ?(?:@lc code=end|leetcode submit region end)/);
  return after !== undefined && /minimum_?moves/i.test(part) ? before.replace(/.+/g, "") + part : file;
}

/** A program does not compile, has no function, or fails before its function is called. */
export class UnusableProgram extends Error {}

/** A user's function in a worker, which is ended when it takes too long and started again when it is needed. */
export class Sandbox {
  /** @type {Worker | undefined} */
  #worker;
  /** The end of what has been printed since the last call ended. */
  #output = { text: "", isCut: false, mayHoldMore: false };
  /** What the code outside the function printed. */
  printedOnLoad = "";
  /** @type {{grid: number[][], printed: string} | undefined} the call during which the user stopped */
  interrupted;

  /**
   * @param {Program} program
   * @param {AbortSignal} stop ends the worker, and with it any wait
   */
  constructor(program, stop) {
    this.program = program;
    this.stop = stop;
  }

  async start() {
    if (this.#worker || this.stop.aborted) return;
    this.#worker = new Worker(new URL("sandbox/worker.js", import.meta.url), { type: "module" });
    this.#worker.postMessage({ ...this.program, source: markedPart(this.program.source) });
    let [started, loaded, unusable] = [false, false, ""];
    const failure = await this.#listen(
      () => (started ? MILLIS_TO_LOAD : MILLIS_TO_START),
      (message) => {
        if (message.started) return (started = true);
        loaded = message.loaded;
        unusable = message.unusable ?? "There is no function minimumMoves or minimum_moves.";
        return false;
      },
    );
    this.printedOnLoad = this.#takePrinted();
    if (loaded || this.stop.aborted) return;
    this.close();
    if (!started) throw new Error("The language could not be loaded from the judge. Reload the page and try again.");
    throw new UnusableProgram(unusable || failure || "The code outside your function does not end.");
  }

  /**
   * Calls the function on each grid, up to its first crash or time-out.
   * @param {number[][][]} grids
   * @param {() => number} millis how long the next call may take
   * @param {(call: Call) => void} take
   */
  async run(grids, millis, take) {
    await this.start();
    if (this.stop.aborted) return;
    this.#worker?.postMessage({ grids: grids.map((grid) => JSON.stringify(grid)) });
    let left = grids.length;
    let crashed = false;
    const failure = await this.#listen(millis, ({ result }) => {
      take({ result, printed: this.#takePrinted() });
      crashed = typeof result !== "string";
      return --left > 0 && !crashed;
    });
    if (crashed || left) this.close();
    if (crashed || !left) return;
    const printed = this.#takePrinted();
    if (this.stop.aborted) this.interrupted = { grid: grids[grids.length - left], printed };
    else take({ result: failure ? { crashed: failure } : null, printed });
  }

  /**
   * A large grid may take a while, and Stop is at hand, so there is no time limit.
   * @param {number[][]} grid
   * @returns {Promise<Call | undefined>} nothing if the user stops
   */
  async runOnce(grid) {
    let done;
    await this.run(
      [grid],
      () => Infinity,
      (call) => (done = call),
    );
    return done;
  }

  #takePrinted() {
    const { text, isCut, mayHoldMore } = this.#output;
    this.#output = { text: "", isCut: false, mayHoldMore: false };
    return [isCut && "[Earlier output is left out.]", text.trimEnd(), mayHoldMore && "[Later output may be missing.]"]
      .filter(Boolean)
      .join("\n");
  }

  close() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /**
   * Passes on the worker's messages until no more is wanted, none comes in time, or the user stops.
   * @param {() => number} millis
   * @param {(message: any) => boolean} wantsMore
   * @returns {Promise<string>} the error that the worker ended with, if it did
   */
  #listen(millis, wantsMore) {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    return new Promise((resolve) => {
      let deadline = performance.now() + millis();
      const watch = setInterval(() => performance.now() > deadline && end(""), 50);
      /** @param {string} failure */
      const end = (failure) => {
        clearInterval(watch);
        listening.abort();
        resolve(failure);
      };
      /** @param {MessageEvent} event */
      const onMessage = ({ data }) => {
        const text = this.#output.text + data.printed;
        const isCut = this.#output.isCut || text.length > MOST_PRINTED;
        this.#output = { text: text.slice(-MOST_PRINTED), isCut, mayHoldMore: Boolean(data.mayHoldMore) };
        if (data.onlyOutput) return;
        if (wantsMore(data)) deadline = performance.now() + millis();
        else end("");
      };
      /** @param {ErrorEvent} event */
      const onError = (event) => {
        event.preventDefault();
        const line = Math.min(event.lineno, this.program.source.split("\n").length);
        end(`${this.program.name}:${line}\n${event.message?.replace(/^Uncaught /, "")}`);
      };
      this.#worker?.addEventListener("message", onMessage, options);
      this.#worker?.addEventListener("error", onError, options);
      this.stop.addEventListener("abort", () => end(""), options);
    });
  }
}
