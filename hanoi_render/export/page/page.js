// What the scripts of all pages use: elements, the page's data, keys, and what is kept over a reload.
/* exported append, embedded, filled, keyOf, Kept, startPage */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {HTMLElement} parent
 * @param {string} name
 */
function append(parent, name, text = "") {
  const element = parent.appendChild(document.createElement(name));
  element.textContent = text;
  return element;
}

/**
 * The bytes that an element holds in base64.
 * @param {string} id
 */
function embedded(id, type = "") {
  const text = atob(byId(id).textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Blob([bytes], { type });
}

/**
 * @param {string} template
 * @param {Record<string, string | number>} fields
 */
function filled(template, fields) {
  return template.replace(/\{(\w+)\}/g, (field, name) => String(fields[name] ?? field));
}

/**
 * The key's name in lower case. A letter of another script goes by the Latin one in its place on the keyboard.
 * @param {KeyboardEvent} event
 */
function keyOf(event) {
  const place = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1] ?? (event.code === "Period" ? "." : null);
  return (place && /^[^ -~]$|^(Process|Dead)$/.test(event.key) ? place : event.key).toLowerCase();
}

/** Values that outlast a reload. A browser may refuse that, as in a sandboxed iframe: the page still works. */
class Kept {
  /**
   * @param {"localStorage" | "sessionStorage"} storage
   * @param {string} name
   */
  constructor(storage, name) {
    this.storage = storage;
    // The number is the version of what is stored.
    this.key = `hanoi-render 1 ${name}`;
  }

  /** @returns {Record<string, any>} */
  read() {
    try {
      return { ...JSON.parse(window[this.storage].getItem(this.key) ?? "{}") };
    } catch {
      return {};
    }
  }

  /** @param {Record<string, unknown>} changes */
  write(changes) {
    try {
      window[this.storage].setItem(this.key, JSON.stringify({ ...this.read(), ...changes }));
    } catch {
      // It is refused, or full.
    }
  }
}

/** @param {(data: any) => unknown} begin Is given the page's data, once the fonts are there too. */
async function startPage(begin) {
  const unpacked = embedded("data").stream().pipeThrough(new DecompressionStream("deflate"));
  const fonts = Promise.allSettled([...document.fonts].map((font) => font.load()));
  const [data] = await Promise.all([new Response(unpacked).json(), fonts]);
  begin(data);
  byId("unable").remove();
  document.querySelector("main")?.removeAttribute("aria-busy");
}
