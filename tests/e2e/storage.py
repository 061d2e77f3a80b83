"""All that the browser tests know of where the page keeps its data."""

ARCHIVE = """new Promise((resolve) => {
  const opening = indexedDB.open("promising");
  opening.onupgradeneeded = () => opening.transaction.abort();
  opening.onerror = () => resolve({});
  opening.onsuccess = ({ target: { result: database } }) => {
    database.transaction("rows").objectStore("rows").getAll().onsuccess = ({ target }) =>
      resolve(Object.fromEntries(target.result.map(({ key, json }) => [key, json])));
    database.close();
  };
})"""
EVERYTHING = (
    f"((recent) => {ARCHIVE}.then((rows) => ({{ ...rows, ...recent }})))({{ ...localStorage }})"
)
RECENT_GAMES = "Object.keys(localStorage).filter((key) => key.startsWith('promising.game')).length"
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
