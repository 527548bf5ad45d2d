import { createRoot } from "react-dom/client";
import { App } from "./App";
import { openLibrary } from "./library/startup";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/grid.css";
import "./styles/kinds.css";
import "./styles/messages.css";
import "./setter/setter.css";

const page = document.getElementById("page");
if (page) void openLibrary().finally(() => createRoot(page).render(<App />));
