// These load with the Learn view, not with the first download.
import "./frame.css";
import "./explorer.css";
import "./tree.css";
import "./charts.css";
import "./code.css";
import "./tokens.css";
import "./layouts.css";
import "./embedded.css";
