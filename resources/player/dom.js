// Element construction and interface text. All text enters the document through text nodes.

/** @param {string} id */
export function getElement(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {import("./types.js").PageData} */
export const pageData = JSON.parse(getElement("data").textContent ?? "");

/**
 * Returns the interface text for `key`, with {0}, {1} and so on replaced by `values`.
 * @param {string} key
 * @param {...(string | number)} values
 */
export function getText(key, ...values) {
  return pageData.text[key].replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function populateElement(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function createElement(tag, attributes = {}, ...children) {
  return populateElement(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Node} children
 */
export function createSvgElement(tag, attributes, ...children) {
  return populateElement(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} symbolId
 * @param {string} className
 */
export function createIcon(symbolId, className = "") {
  return createSvgElement("svg", { class: className, "aria-hidden": "true" }, createSvgElement("use", { href: `#${symbolId}` }));
}

const runeIds = new Map(Object.keys(pageData.runes).map((symbol, index) => [symbol, `rune-${index}`]));

/**
 * @param {string} symbol
 * @param {string} className
 */
export function createRune(symbol, className = "") {
  return createIcon(runeIds.get(symbol) ?? "", `rune ${className}`);
}

/** Defines the runes, and applies the data-text, data-label and data-icon attributes. */
export function initializeDocument() {
  for (const [symbol, id] of runeIds) {
    const layers = Object.entries(pageData.runes[symbol]).map(([layer, content]) => {
      if (layer !== "image" && layer !== "mask") return createSvgElement("path", { class: layer, d: content });
      const image = createSvgElement("image", { href: content, width: 24, height: 24 });
      if (layer === "image") return image;
      getElement("symbols").append(createSvgElement("mask", { id: `${id}-mask` }, image));
      return createSvgElement("path", { d: "M0 0H24V24H0Z", fill: "currentColor", stroke: "none", mask: `url(#${id}-mask)` });
    });
    getElement("symbols").append(createSvgElement("symbol", { id, viewBox: "0 0 24 24" }, ...layers));
  }
  for (const element of document.querySelectorAll("[data-text], [data-label], [data-icon]")) {
    const { text, label, icon } = /** @type {HTMLElement} */ (element).dataset;
    if (icon) element.append(createIcon(`icon-${icon}`));
    if (text) element.append(getText(text));
    if (label) element.setAttribute("aria-label", getText(label));
    if (label && icon) element.setAttribute("title", getText(label));
  }
  document.documentElement.lang = pageData.textLanguage;
  for (const id of ["heading", "title"]) getElement(id).lang = pageData.language;
}

/** @param {string} id */
export function showDialog(id) {
  /** @type {HTMLDialogElement} */ (getElement(id)).showModal();
}

let toastTimer = 0;

/** @param {string} text */
export function showToast(text) {
  getElement("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => getElement("toast").replaceChildren(), 2000 + 40 * text.length);
}
