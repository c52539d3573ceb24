// The page's side of the worker.

import { type Built, type Job, Problem, type Reply } from "./job.ts";

/** Builds one job at a time, in the order given. */
export class Builder {
  #worker: Worker | undefined;
  #last: Promise<unknown> = Promise.resolve();
  #abandon: (() => void) | undefined;

  /** Rejects with a `Problem`. */
  build(job: Job): Promise<Built> {
    const built = this.#last.then(() => this.#run(job));
    this.#last = built.catch(() => undefined);
    return built;
  }

  /** Stops the job in hand. The next one has to start a new worker, so this is for slow jobs only. */
  abandon(): void {
    this.#abandon?.();
  }

  #run(job: Job): Promise<Built> {
    this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const worker = this.#worker;
    return new Promise<Built>((resolve, reject) => {
      const stop = (message: string) => {
        worker.terminate();
        this.#worker = undefined;
        reject(new Problem([], message));
      };
      this.#abandon = () => stop("the build was stopped");
      worker.onerror = () => stop("the builder could not run: reload the page to try again");
      worker.onmessage = ({ data }: MessageEvent<Reply>) =>
        "built" in data ? resolve(data.built) : reject(new Problem(data.problem.path, data.problem.message));
      worker.postMessage(job);
    }).finally(() => {
      this.#abandon = undefined;
    });
  }
}
