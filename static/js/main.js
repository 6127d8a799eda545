import "./answers.js";
import "./composer.js";
import "./controls.js";
import "./drafts.js";
import "./focus.js";
import "./live.js";
import "./notices.js";
