// In the order of the cascade. Each family adds its own after these.
import "./ui/theme.css";
import "./ui/controls.css";
import "./screens/cards.css";
import "./screens/play/play.css";
import "./table/tray.css";
import "./screens/play/coach.css";
import "./screens/play/note.css";
import "./screens/challenges.css";
import "./screens/notices.css";
import "./board/board.css";
import "./board/marks.css";
import "./ui/forced-colours.css";
