// Carries out what the player asks for, and answers in words, pictures and notes.

/**
 * @typedef {Rules & {puzzles: Puzzle[], opening: {n: number, moves: number[][]}, names: string[], initials: string[],
 *   lines: Record<string, [forms: string[], byCount: number[]]>, recipes: Recipes, tables: Tables,
 *   tellsFewest: boolean, betweenSentences: string}} GameData
 */

/** Milliseconds for a move of the solution: the most, the least, and for all together if that lies between. */
const SHOWN = { slowest: 750, quickest: 170, whole: 25_000, end: 1200 };

class Controls {
  /** @param {GameData} data */
  constructor(data) {
    const { puzzles, opening } = (this.data = data);
    this.instrument = new Instrument(data.recipes);
    // Another puzzle, or another game to go on from, is another page, wherever it lies.
    this.kept = new Kept("localStorage", `game ${puzzles.at(-1)?.file}${opening.n} ${opening.moves.join("")}`);
    this.settings = new Kept("sessionStorage", "settings");
    this.upright = matchMedia("(orientation: portrait)");
    /** @type {number | null} The peg whose top disk is lifted. */
    this.held = null;
    /** @type {Game | null} A copy in which the solution is being shown. */
    this.demo = null;
    /** @type {Game | null} What was given up by starting again or going back, which Undo brings back. */
    this.former = null;
    /** @type {MapView | null} */
    this.map = null;
    this.timer = 0;
    this.hand = new Hand(byId("pegs"), this);
    this.game = this.keptGame(this.kept.read().n);
    this.board = this.newBoard();
    this.ruler = new RulerView(byId("ruler"), data.tables, this.game.puzzle.ruler);
    this.setUpButtons();
    this.upright.onchange = () => this.begin(this.game);
    this.begin(this.game);
    // In an iframe, taking the focus unasked would take it from the site around.
    const takeFocus = () => document.activeElement === document.body && byId("pegs").focus({ preventScroll: true });
    if (window === top || document.hasFocus()) takeFocus();
    addEventListener("focus", takeFocus);
  }

  /**
   * @param {string} key
   * @param {Record<string, string | number>} fields
   */
  words(key, fields = {}) {
    const [[forms, byCount], count] = [this.data.lines[key], Number(fields.count)];
    return filled(forms[byCount[count] ?? byCount[100 + (count % 100)] ?? 0], fields);
  }

  /** @param {(string | null)[]} sentences */
  joined(...sentences) {
    return sentences.join(this.data.betweenSentences);
  }

  /** @param {Move} move */
  describe({ disk, from, to }, key = "board.move") {
    return this.words(key, { disk, source: this.data.names[from], target: this.data.names[to] });
  }

  /**
   * @param {string} text
   * @param {"" | "notice" | "refusal"} tone
   * @param {{label: string, act: () => void}} [offer] What the player may do next.
   */
  say(text, tone = "", offer = undefined) {
    const [message, next] = [byId("message"), byId("next")];
    // A new node is read out even if its text is the same, as for the same mistake made twice.
    message.replaceChildren();
    append(message, "span", text);
    message.className = tone;
    if (document.activeElement === next) byId("pegs").focus({ preventScroll: true });
    next.hidden = !offer;
    next.textContent = offer?.label ?? "";
    next.onclick = offer?.act ?? null;
  }

  setUpButtons() {
    const { puzzles, recipes } = this.data;
    const setMuted = (/** @type {boolean} */ muted) => {
      this.instrument.setMuted(muted);
      this.settings.write({ muted });
      byId("sound").setAttribute("aria-pressed", String(!muted));
    };
    const actions = {
      undo: () => this.undo(),
      hint: () => this.hint(),
      show: () => (this.demo ? this.settle() : this.showSolution()),
      "show-map": () => this.toggleMap(),
      restart: () => this.goBack(0),
      save: () => this.save(),
      sound: () => setMuted(!this.instrument.muted),
    };
    for (const [id, action] of Object.entries(actions)) {
      byId(id).onclick = (event) => {
        action();
        // After a click the keys are the board's again. Whoever came by Tab stays.
        if (event.detail && event.pointerType === "mouse") byId("pegs").focus({ preventScroll: true });
      };
    }
    setMuted(this.settings.read().muted === true);
    byId("sound").hidden = !Object.keys(recipes.sounds).length;
    byId("show-map").hidden = !puzzles[0].map;
    byId("choice").hidden = puzzles.length < 2;
    const disks = /** @type {HTMLSelectElement} */ (byId("disks"));
    for (const { n } of puzzles) disks.add(new Option(String(n)));
    disks.onchange = () => this.takeDisks(Number(disks.value));
  }

  /**
   * The game with this many disks, as it was left.
   * @param {unknown} n
   */
  keptGame(n) {
    const { puzzles, opening } = this.data;
    const puzzle = puzzles.find((each) => each.n === n) ?? puzzles.find((each) => each.n === opening.n) ?? puzzles[0];
    return new Game(this.data, puzzle, this.kept.read()[puzzle.n] ?? (puzzle.n === opening.n ? opening.moves : []));
  }

  /** @param {number} n */
  takeDisks(n) {
    this.former = null;
    this.begin(this.keptGame(n));
  }

  newBoard() {
    const plan = this.game.puzzle.boards[Number(this.upright.matches)];
    byId("frame").style.setProperty("--ratio", String(plan.size[0] / plan.size[1]));
    return new BoardView(byId("board"), this.data.tables, plan);
  }

  /** @param {Game} game */
  begin(game) {
    this.settle();
    this.game = game;
    this.board = this.newBoard();
    this.ruler = new RulerView(byId("ruler"), this.data.tables, game.puzzle.ruler);
    this.map = null;
    /** @type {HTMLSelectElement} */ (byId("disks")).value = String(game.puzzle.n);
    byId("task").textContent = game.puzzle.task;
    this.board.show(game.stacks);
    this.changed();
  }

  /** Ends whatever is under way: a flight, a lifted disk, the solution. */
  settle() {
    const wasShowing = this.demo !== null;
    this.demo = this.held = null;
    clearTimeout(this.timer);
    this.board.finish();
    this.board.show(this.game.stacks);
    this.board.mark();
    this.refresh();
    if (wasShowing) this.say(this.words("play.window.your_turn"), "notice");
  }

  /** Brings all but the board and the message up to date. */
  refresh() {
    const { game, demo, data } = this;
    const strayed = game.distance ? -1 : game.strayed;
    const isTold = data.tellsFewest || !game.distance;
    byId("ruler").classList.toggle("untold", !isTold);
    byId("score").textContent = this.words(isTold ? "play.score.proved" : "play.score.alone", { count: game.moves.length, par: game.fewest });
    for (const [peg, button] of this.hand.buttons.entries()) {
      const fields = { peg: data.names[peg], disks: game.stacks[peg].join(", ") };
      const holds = this.words(fields.disks ? "play.page.peg" : "play.page.peg_empty", fields);
      button.setAttribute("aria-label", [holds, game.puzzle.goals[peg]].filter(Boolean).join("; "));
      button.setAttribute("aria-pressed", String(peg === this.held));
    }
    byId("undo").setAttribute("aria-disabled", String(!game.moves.length && !this.former));
    for (const id of ["hint", "show"]) byId(id).setAttribute("aria-disabled", String(!game.distance));
    byId("show").classList.toggle("playing", demo !== null);
    /** @type {Element} */ (byId("show").lastChild).textContent = this.words(demo ? "play.button.stop" : "play.page.show");
    this.ruler.show(demo ?? game, game.moves.length, strayed);
    if (game.puzzle.map && !byId("map").hasAttribute("hidden")) {
      this.map ??= new MapView(byId("map"), data.tables, game.puzzle.map, game);
      this.map.show(demo ?? game, strayed);
    }
  }

  /** Keeps the game, and says how it stands. */
  changed() {
    const { game } = this;
    const last = game.moves.at(-1);
    this.kept.write({ n: game.puzzle.n, [game.puzzle.n]: game.pairs });
    this.refresh();
    if (!game.distance) this.judge();
    else this.say(last ? this.describe(last) : this.joined(byId("rules").textContent, this.words("play.page.how")));
  }

  judge() {
    const { game } = this;
    const [count, { strayed }, { n }] = [game.moves.length, game, game.puzzle];
    const solved = this.words("board.sentence", { text: this.words("board.solved", { count }) });
    if (strayed < 0) {
      const more = { label: this.words("play.page.more"), act: () => this.takeDisks(n + 1) };
      const hasMore = this.data.puzzles.some((each) => each.n === n + 1);
      return this.say(this.joined(solved, this.words("play.verdict.proved.equal")), "notice", hasMore ? more : undefined);
    }
    const over = this.words("play.verdict.proved.over", { count: count - game.fewest });
    const act = () => {
      this.goBack(strayed);
      this.hint();
    };
    const where = this.words("play.page.strayed", { number: strayed + 1 });
    this.say(this.joined(solved, over, where), "notice", { label: this.words("play.page.go_back"), act });
  }

  /** @param {number} made */
  goBack(made) {
    if (this.game.moves.length > made) this.former = this.game;
    this.begin(this.game.copy(made));
  }

  /**
   * A peg was tapped, or named by a key.
   * @param {number} peg
   */
  choose(peg) {
    const { game, held } = this;
    if (held !== null) return this.drop(held, peg);
    if (this.demo) return this.settle();
    if (!game.distance) return;
    if (game.top(peg)) return this.lift(peg);
    this.say(game.refusal(peg, peg ? 0 : 1), "refusal");
    this.instrument.play("refusal");
  }

  /** @param {number} peg */
  lift(peg) {
    const { board, game } = this;
    // A hint stays up while it is being followed.
    const isHinted = byId("message").className === "notice" && board.marks.childElementCount > 1;
    if (this.held === null) board.finish();
    this.held = peg;
    board.show(game.stacks, game.top(peg));
    board.send(game.top(peg), { line: [board.over(peg)], time: MOTION.lift });
    this.refresh();
    if (isHinted) return;
    board.mark();
    this.say(this.joined(this.words("play.page.lifted", { disk: game.top(peg) }), this.words("play.window.drop")));
  }

  /**
   * A dragged disk keeps above the pegs, so that it never passes through one, and no finger hides it.
   * @param {number} share Of the board's width.
   */
  carry(share) {
    const { board, game } = this;
    const [disk, { xs, size, hover }] = [game.top(this.held ?? 0), board.plan];
    board.send(disk);
    board.put(disk, [Math.max(xs[0], Math.min(xs[xs.length - 1], share * size[0])), hover]);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  drop(from, to) {
    const { board, game } = this;
    const [disk, refusal] = [game.top(from), from === to ? "" : game.refusal(from, to)];
    const [x] = board.disks[disk - 1].at;
    const isCarried = x !== board.plan.xs[from];
    const across = isCarried ? [board.over(to)] : [board.over(from), board.over(to)];
    const time = isCarried || from === to ? MOTION.drop : MOTION.cross;
    const home = board.place(from, game.stacks[from].length - 1);
    this.held = null;
    board.mark();
    if (refusal) {
      const bump = () => {
        this.instrument.play("refusal");
        board.mark(still(this.data.tables, board.plan.crosses[to]));
      };
      board.send(
        disk,
        { line: [...across, [board.plan.xs[to], board.plan.tip]], time: MOTION.bump, then: bump },
        { line: [board.over(to), board.over(from), home], time: MOTION.cross, then: () => board.show(game.stacks) },
      );
      this.refresh();
      return this.say(refusal, "refusal");
    }
    if (from === to) {
      board.send(disk, { line: [...(isCarried ? across : []), home], time, then: () => board.show(game.stacks) });
    } else {
      this.former = null;
      this.fly(game, game.move(from, to), across, time);
    }
    this.changed();
  }

  /**
   * Shows a move that has been made.
   * @param {Game} game
   * @param {Move} move
   * @param {Point[]} way
   * @param {number} time
   */
  fly(game, { disk, to }, way, time, then = () => {}) {
    const { board, instrument } = this;
    const isLast = game === this.game && !game.distance;
    const landed = () => {
      board.show(game.stacks);
      instrument.play(`landing ${disk}`);
      if (isLast) instrument.play("finish");
      then();
    };
    board.show(game.stacks, disk);
    board.send(disk, { line: [...way, board.place(to, game.stacks[to].length - 1)], time, then: landed });
  }

  undo() {
    const { game, former } = this;
    this.former = null;
    if (former) return this.begin(former);
    this.settle();
    if (!game.moves.length) return this.say(this.words("play.nothing_to_undo"), "refusal");
    const { disk, from, to } = game.undo();
    this.fly(game, { disk, from: to, to: from }, this.board.bow(to, from), MOTION.cross);
    this.changed();
    this.say(this.words("play.undone", { count: 1 }));
  }

  hint() {
    this.settle();
    const { board, game } = this;
    const move = game.best();
    if (!move) return this.judge();
    const place = board.place(move.to, game.stacks[move.to].length);
    board.mark(still(this.data.tables, board.plan.arrows[move.from][move.to]), board.outline(move.disk, place));
    const fields = { move: this.describe(move, "play.hint.move"), count: game.distance };
    this.say(this.words("play.hint.proved", fields), "notice");
  }

  /** Plays the rest in a copy, and then gives the game back. */
  showSolution() {
    this.settle();
    if (!this.game.distance) return this.judge();
    const demo = (this.demo = this.game.copy());
    const time = Math.max(SHOWN.quickest, Math.min(SHOWN.slowest, SHOWN.whole / demo.distance));
    const next = () => {
      const move = demo.best();
      if (this.demo !== demo) return;
      if (move) this.fly(demo, demo.move(move.from, move.to), this.board.bow(move.from, move.to), time, next);
      else this.timer = setTimeout(() => this.settle(), SHOWN.end);
      this.refresh();
    };
    this.say(this.words("play.solution.proved", { count: demo.distance }), "notice");
    next();
  }

  toggleMap() {
    const isHidden = byId("map").toggleAttribute("hidden");
    byId("show-map").setAttribute("aria-pressed", String(!isHidden));
    this.refresh();
  }

  save() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.game.file()], { type: "application/json" }));
    link.download = "hanoi-game.json";
    link.click();
  }
}

startPage((data) => new Controls(data));
