// The one guard against a hasty thumb: a second tap, or a key still held, must not press
// something that the player has not yet seen. It knows no screen, so it covers every one.
(() => {
  const SETTLE_MILLIS = 500;
  /** How long a finger is taken to hover where it last tapped. */
  const HOVER_MILLIS = 1200;
  /** In CSS pixels, how far a repeated tap strays. */
  const REACH = 20;
  const CONTROLS = "a, button, label, input, textarea, dialog";
  const ROWS = "li, .notice";
  const CARRIED = "sutja.finger";

  /**
   * Where a finger tapped, and what lay there. Once that has changed, the spot takes no tap.
   * @typedef {{ x: number, y: number, until: number, control?: Element, rows?: number, hasChanged?: boolean }} Finger
   * @type {Finger[]}
   */
  let fingers = [];
  let frame = 0;

  /** @param {{ x: number, y: number }} spot */
  const controlAt = ({ x, y }) => document.elementFromPoint(x, y)?.closest(CONTROLS) ?? undefined;

  /**
   * When a row goes, the next one may move into its very elements.
   * @param {Element | undefined} control
   */
  const rowsAround = (control) => control?.closest(ROWS)?.parentElement?.childElementCount ?? 0;

  const watch = () => {
    const now = performance.now();
    fingers = fingers.filter((finger) => finger.until > now);
    for (const finger of fingers) {
      const control = controlAt(finger);
      const isSame = control === finger.control && rowsAround(control) >= (finger.rows ?? 0);
      if (!finger.hasChanged && !isSame) {
        finger.hasChanged = true;
        finger.until = now + SETTLE_MILLIS;
      }
      // So that it does not even look pressed, or take the focus.
      if (finger.hasChanged && control && !control.matches("dialog")) {
        control.animate({ pointerEvents: ["none", "none"] }, finger.until - now);
      }
    }
    cancelAnimationFrame(frame);
    if (fingers.length) frame = requestAnimationFrame(watch);
  };

  /** @param {{ x: number, y: number }} spot */
  const isGuarded = ({ x, y }) => {
    watch();
    return fingers.some((old) => old.hasChanged && Math.hypot(old.x - x, old.y - y) < REACH);
  };

  /** @param {Event} event */
  const ignore = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  /** @type {Finger | undefined} */
  let latest;
  /**
   * The button that has the focus only because it was tapped.
   * @type {Element | null | undefined}
   */
  let tapped;

  /** @param {PointerEvent} press */
  const press = ({ x, y }) => {
    // A thumb that keeps tapping has still not looked.
    const hasChanged = isGuarded({ x, y });
    const until = performance.now() + (hasChanged ? SETTLE_MILLIS : HOVER_MILLIS);
    const control = controlAt({ x, y });
    latest = { x, y, until, hasChanged, control, rows: rowsAround(control) };
    fingers.push(latest);
    watch();
  };

  /** @param {MouseEvent} click */
  const click = (click) => {
    // Keys and screen readers click too.
    if (!click.detail || !latest) return;
    watch();
    if (latest.hasChanged) return ignore(click);
    tapped = latest.control?.closest("button");
    if (latest.control?.closest("a")) carry(JSON.stringify([latest.x, latest.y, Date.now()]));
    latest = undefined;
  };

  /** @param {KeyboardEvent} key */
  const keyDown = (key) => {
    if (key.key !== "Enter" && key.key !== " ") return;
    const isOnControl = key.target instanceof Element && key.target.matches("a, button, input");
    if (key.repeat && isOnControl) ignore(key);
    else if (key.target === tapped) key.preventDefault();
  };

  /**
   * Leaves `next` for the next page, and returns what the last one left.
   * @param {string} next
   */
  const carry = (next) => {
    try {
      const last = sessionStorage.getItem(CARRIED);
      sessionStorage.setItem(CARRIED, next);
      return last;
    } catch {
      return null;
    }
  };

  // A link can bring a whole new page under the finger.
  const arrive = () => {
    const [x, y, tappedAt] = JSON.parse(carry("") || "[]");
    const left = SETTLE_MILLIS - (Date.now() - tappedAt);
    fingers = left > 0 ? [{ x, y, until: performance.now() + left, hasChanged: true }] : [];
    watch();
  };

  addEventListener("pointerdown", press, true);
  addEventListener("click", click, true);
  addEventListener("keydown", keyDown, true);
  addEventListener("focusin", () => (tapped = undefined), true);
  addEventListener("pageshow", (page) => page.persisted && arrive());
  arrive();
})();
