// In the order of the cascade. Each family adds its own after these.
import "./ui/theme.css";
import "./ui/controls.css";
import "./parts/cards.css";
import "./play/play.css";
import "./table/tray.css";
import "./play/coach.css";
import "./play/note.css";
import "./play/titles.css";
import "./app/notices.css";
import "./board/board.css";
import "./board/marks.css";
import "./ui/forced-colours.css";
