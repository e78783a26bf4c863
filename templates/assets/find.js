/**
 * The element that a page's own markup must hold.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [root]
 * @returns {T}
 */
function find(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page lacks ${selector}`);
  return element;
}

/**
 * @param {string} selector
 * @param {() => unknown} action
 * @param {ParentNode} [root]
 */
// biome-ignore lint/correctness/noUnusedVariables: the scripts that follow it in a page use it
function onClick(selector, action, root = document) {
  find(selector, HTMLElement, root).addEventListener("click", action);
}
