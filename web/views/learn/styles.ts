// These load with the Learn view, not with the first download.
import "../../styles/learn/frame.css";
import "../../styles/learn/explorer.css";
import "../../styles/learn/tree.css";
import "../../styles/learn/charts.css";
import "../../styles/learn/code.css";
