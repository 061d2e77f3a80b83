"""All that the browser tests know of where the page keeps its data."""

EVERYTHING = "({ ...localStorage })"
BLOCK = """for (const name of ["localStorage", "caches", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })"""
REFUSE_WRITES = "() => { Storage.prototype.setItem = () => { throw new Error('full') } }"
FILL = """() => {
  for (let size = 1 << 22; size >= 1; size /= 2) {
    try { for (;;) localStorage[`filler${localStorage.length}`] = "x".repeat(size) } catch {}
  }
}"""


def stored(player, prefix=""):
    """The text under each key that begins so."""
    entries = player.page.evaluate(EVERYTHING)
    return {key: text for key, text in entries.items() if key.startswith(prefix)}


def store(player, entries):
    """Put texts under keys. A page that is already open is not told."""
    if not player.page.url.startswith(player.site):
        player.page.goto(f"{player.site}NOTICES.txt")
    player.page.evaluate("(entries) => void Object.assign(localStorage, entries)", entries)
