// Rounds alternate between the two sides, so both meet the same disturbances, and the best round counts.
const FEWEST_ROUNDS = 3;
const MILLISECONDS_PER_RACE = 2500;
/** Long enough to dwarf the clock's own cost, and short enough to fit between interruptions. */
const SHORTEST_ROUND = 1;

/** The seconds that each side takes for one call. */
export interface Race {
  input: string;
  ours: number;
  peer: number;
}

/** It is given a rising number, from which to vary its parameters. */
type Work = (call: number) => unknown;

/** Keeps results alive, so that no work is optimised away. */
export let lastResult: unknown;

function batched(work: Work): () => number {
  let [calls, done] = [1, 0];
  return () => {
    for (; ; calls *= 2) {
      const start = performance.now();
      for (const end = done + calls; done < end; done++) lastResult = work(done);
      const elapsed = performance.now() - start;
      if (elapsed >= SHORTEST_ROUND) return elapsed / calls / 1000;
    }
  };
}

export function race(input: string, ours: Work, peer: Work): Race {
  const [oursRound, peerRound] = [batched(ours), batched(peer)];
  const best = { input, ours: Infinity, peer: Infinity };
  const start = performance.now();
  for (let round = 0; round < FEWEST_ROUNDS || performance.now() - start < MILLISECONDS_PER_RACE; round++) {
    const peerStart = performance.now();
    best.peer = Math.min(best.peer, peerRound());
    // As long again for ours, which beside a slow peer would otherwise never get warm.
    const end = 2 * performance.now() - peerStart;
    do best.ours = Math.min(best.ours, oursRound());
    while (performance.now() < end);
  }
  return best;
}
