// The only global sheets, in the order of the cascade. Every other sheet is a module, and comes later.
import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/cards.css";
import "./board/board.css";
import "./board/marks.css";
import "./ui/forced-colours.css";
