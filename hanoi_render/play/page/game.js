// A game in progress. Whether a move is allowed, and how far the goal is, are looked up in tables.py's tables.
/* exported Game */

/**
 * @typedef {{disk: number, from: number, to: number}} Move
 * @typedef {object} Rules
 * @property {number[][][][]} verdicts A refusal's number, by source, target and the top disk of each.
 * @property {string[]} refusals
 * @typedef {object} Puzzle
 * @property {number} n
 * @property {number[][]} start
 * @property {string} task
 * @property {string[]} goals For each peg, what is to end there, in words.
 * @property {number[]} distances Steps from each state's to the next one's.
 * @property {string} file A saved game without moves.
 * @property {BoardPlan[]} boards
 * @property {RulerPlan} ruler
 * @property {MapPlan | null} map
 */

class Game {
  /**
   * @param {Rules} rules
   * @param {Puzzle} puzzle
   * @param {unknown} moves Pairs of pegs. They may come from storage, so they are made only while they are legal.
   */
  constructor(rules, puzzle, moves = []) {
    this.rules = rules;
    this.puzzle = puzzle;
    this.distances = runningSums(puzzle.distances);
    /** @type {number[][]} */
    this.stacks = puzzle.start.map((stack) => [...stack]);
    /** @type {Move[]} */
    this.moves = [];
    const digits = this.stacks.flatMap((stack, peg) => stack.map((disk) => peg * this.weight(disk)));
    /** The numbers of the states so far. */
    this.trail = [digits.reduce((sum, each) => sum + each)];
    for (const pair of Array.isArray(moves) ? moves : []) {
      const [from, to] = [pair?.[0], pair?.[1]];
      if (![from, to].every((peg) => Number.isInteger(peg) && this.stacks[peg]) || this.refusal(from, to)) break;
      this.move(from, to);
    }
  }

  /**
   * A state's number has a digit for each disk's peg.
   * @param {number} disk
   */
  weight(disk) {
    return this.stacks.length ** (disk - 1);
  }

  get state() {
    return this.trail[this.moves.length];
  }

  get distance() {
    return this.distances[this.state];
  }

  get fewest() {
    return this.distances[this.trail[0]];
  }

  get pairs() {
    return this.moves.map(({ from, to }) => [from, to]);
  }

  /** How many moves were made before the first that did not bring the goal nearer; -1 if all did. */
  get strayed() {
    return this.moves.findIndex((_, made) => this.distances[this.trail[made + 1]] !== this.fewest - made - 1);
  }

  /** @param {number} peg */
  top(peg) {
    return this.stacks[peg].at(-1) ?? 0;
  }

  /**
   * Why this move is not allowed, or nothing.
   * @param {number} from
   * @param {number} to
   */
  refusal(from, to) {
    return this.rules.refusals[this.rules.verdicts[from][to][this.top(from)][this.top(to)]];
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  move(from, to) {
    const move = { disk: this.top(from), from, to };
    this.trail.push(this.state + (to - from) * this.weight(move.disk));
    this.stacks[to].push(...this.stacks[from].splice(-1));
    this.moves.push(move);
    return move;
  }

  undo() {
    const move = /** @type {Move} */ (this.moves.pop());
    this.trail.pop();
    this.stacks[move.from].push(...this.stacks[move.to].splice(-1));
    return move;
  }

  /** The same game after this many of its moves. */
  copy(made = this.moves.length) {
    return new Game(this.rules, this.puzzle, this.pairs.slice(0, made));
  }

  /** The allowed moves, each with the state that it leads to. */
  *options(stacks = this.stacks, state = this.state) {
    const tops = stacks.map((stack) => stack.at(-1) ?? 0);
    for (const [from, disk] of tops.entries()) {
      for (const [to, under] of tops.entries()) {
        if (this.rules.verdicts[from][to][disk][under]) continue;
        yield { disk, from, to, state: state + (to - from) * this.weight(disk) };
      }
    }
  }

  /** A move to a state that the table gives as nearer the goal. A solved game has none. */
  best() {
    return [...this.options()].find(({ state }) => this.distances[state] < this.distance);
  }

  /** @param {number} state */
  stacksOf(state) {
    const disks = Array.from({ length: this.puzzle.n }, (_, index) => this.puzzle.n - index);
    const pegOf = (/** @type {number} */ disk) => Math.floor(state / this.weight(disk)) % this.stacks.length;
    return this.stacks.map((_, peg) => disks.filter((disk) => pegOf(disk) === peg));
  }

  /** Byte for byte what `hanoi play` saves, which may therefore save over it. */
  file() {
    const rows = this.moves.map(({ disk, from, to }) => `\n  {"disk": ${disk}, "from": ${from}, "to": ${to}}`);
    return this.puzzle.file.replace(/\]\}\n$/, (end) => (rows.length ? `${rows.join(",")}\n${end}` : end));
  }
}
