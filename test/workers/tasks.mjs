// Tasks that run for as long as a test wants. A gate is a shared number: 0 is shut.

export const gated = {
  name: "gated",
  run(gate, outOfTime) {
    while (Atomics.wait(gate, 0, 0, 5) === "timed-out") if (outOfTime()) return "gave up";
    return "passed";
  },
};

export const deaf = {
  name: "deaf",
  run(gate) {
    while (Atomics.wait(gate, 0, 0, 5) === "timed-out");
    return "passed";
  },
};

export const echo = { name: "echo", run: (input) => input };
