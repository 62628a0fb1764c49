// The card that takes the viewer's answer to a question, or gives them their turn.
/* exported Prompt */

class Prompt {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    /** The stop whose card is shown, or -1. */
    this.step = -1;
    /** @type {Map<Choice[], Set<Choice>>} The answers given to each question, with the latest last. */
    this.given = new Map();
    /** @type {HTMLIFrameElement | null} */
    this.game = null;
    byId("go-on").onclick = () => player.playback.goOn();
  }

  /** Whether a tap beside the choices would skip a question that has had no answer yet. */
  get isUnanswered() {
    const choices = this.player.data.stops[this.step]?.choices;
    return Boolean(choices?.length && !this.given.has(choices));
  }

  /** @param {number} step */
  update(step) {
    const { playback, data } = this.player;
    // A question can be answered while its ring runs down. A turn waits until its line has been said.
    const isDue = playback.state === "waiting" || (playback.asks(step) && playback.state !== "back");
    if (this.step === (isDue ? step : -1)) return;
    if (byId("prompt").contains(document.activeElement)) byId("screen").focus({ preventScroll: true });
    this.step = isDue ? step : -1;
    byId("prompt").hidden = !isDue;
    byId("prompt").classList.remove("open");
    byId("choices").replaceChildren();
    if (isDue) {
      const { turn, notes, choices } = data.stops[step];
      byId("asked").textContent = turn ? `${notes} ${data.words.your_turn}` : notes;
      for (const choice of choices) append(byId("choices"), "button", choice.text).onclick = () => this.answer(choice);
      if (turn) this.invite();
    }
    this.mark();
  }

  invite() {
    const { playback, data } = this.player;
    // Somebody who is watching gets the game at once. A presenter keeps the picture.
    if (playback.resumes) return this.openGame();
    const button = append(byId("choices"), "button", data.words.try_it);
    button.onclick = () => {
      this.openGame();
      this.game?.focus();
    };
  }

  openGame() {
    const { player } = this;
    byId("choices").replaceChildren();
    byId("asked").textContent = player.data.words.your_turn;
    byId("prompt").classList.add("open");
    if (this.game) return;
    const game = (this.game = document.createElement("iframe"));
    game.title = player.data.words.try_it;
    game.srcdoc = player.data.game;
    // A clicker still turns the page. In a sandbox the game's document is out of reach, and is null.
    game.onload = () => {
      game.contentDocument?.addEventListener("keydown", (event) => event.key.startsWith("Page") && player.press(event));
      if (document.activeElement === game) game.contentWindow?.focus();
    };
    byId("prompt").prepend(game);
  }

  /** @param {Choice} choice */
  answer(choice) {
    const { choices } = this.player.data.stops[this.step];
    // A guess can be changed. Wrong answers stay marked.
    const before = choice.right === null ? [] : [...(this.given.get(choices) ?? [])];
    this.given.set(choices, new Set([...before.filter((each) => each !== choice), choice]));
    this.mark();
  }

  /** Shows the answers given, on the buttons and in the picture, and the reply to the latest. */
  mark() {
    const { data, viewport } = this.player;
    const choices = data.stops[this.step]?.choices ?? [];
    const given = [...(this.given.get(choices) ?? [])];
    const toneOf = (/** @type {Choice} */ choice) =>
      !given.includes(choice) ? "" : choice.right === null ? "guessed" : choice.right ? "right" : "wrong";
    viewport.spots.replaceChildren();
    for (const [index, choice] of choices.entries()) {
      const button = byId("choices").children[index];
      button.className = toneOf(choice);
      button.setAttribute("aria-pressed", String(given.includes(choice)));
      for (const [x, y, width, height] of viewport.layout.places[this.step][index]) {
        const spot = svgElement("rect", { x, y, width, height, rx: 36, class: `spot ${toneOf(choice)}` });
        viewport.spots.appendChild(spot).onclick = (event) => {
          event.stopPropagation();
          this.answer(choice);
        };
      }
    }
    const latest = given.at(-1);
    byId("card").className = latest ? toneOf(latest) : "";
    byId("go-on").classList.toggle("primary", !choices.length || Boolean(latest && latest.right !== false));
    byId("reply").replaceChildren();
    if (!latest) return;
    if (latest.right !== null) append(byId("reply"), "b", `${latest.right ? data.words.right : data.words.wrong} `);
    byId("reply").append(latest.reply);
  }
}
