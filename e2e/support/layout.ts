/** To run in a page: whatever is too small, broken, cut off or covered, in the dialog if one is open. */
export function layoutFaults(): string[] {
  const faults = new Set<string>();
  const note = (fault: string, element: Element) =>
    faults.add(`${fault}: ${element.outerHTML.slice(0, 100)}`);
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const isSeen = (each: Element) =>
    each.checkVisibility() && !each.closest(".unseen, .tabs legend, svg, textarea");
  const spills = (each: Element) => each.scrollWidth > each.clientWidth + 1;

  const wholes = `dialog, h1, .button, .card, .figure, .tile, .day, #guesses, #sides, #sides li,
    #palette button, #whose label:first-child span`;
  if (spills(document.documentElement)) faults.add("the page scrolls sideways");
  for (const each of [scope, ...scope.querySelectorAll("*")].filter(isSeen)) {
    const style = getComputedStyle(each);
    const isShortened = style.textOverflow === "ellipsis" && style.display === "block";
    const mustFit = each.matches(wholes) || (style.overflowX === "hidden" && !isShortened);
    if (mustFit && spills(each)) note("cut off", each);
    const scrolls = style.overflowY === "auto" && each.scrollHeight > each.clientHeight + 1;
    if (scrolls && each.clientHeight < 4 * parseFloat(style.fontSize)) note("too low", each);

    const texts = [...each.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    const hasText = each.matches("[data-value]") || texts.some((text) => text.textContent!.trim());
    if (hasText && parseFloat(style.fontSize) < 12) note("under 12 px", each);
    // Tiles of a million and more are set in two lines.
    const numbers = each.matches(".tile") ? /^\d{2,6}$/g : /\d[\d,]*\d/g;
    for (const text of texts) {
      for (const { index, 0: number } of text.textContent!.matchAll(numbers)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + number.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1)
          note("wraps", each);
      }
    }
  }

  const blocks = [...scope.querySelectorAll("#top, main > *, #board, #pad > *, #panel > *")].filter(
    (each) => isSeen(each) && getComputedStyle(each).position !== "sticky",
  );
  for (const [index, each] of blocks.entries()) {
    for (const later of blocks.slice(index + 1).filter((other) => !each.contains(other))) {
      const [one, other] = [each.getBoundingClientRect(), later.getBoundingClientRect()];
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (across > 1 && down > 1) note("covered", each);
    }
  }
  return [...faults];
}
