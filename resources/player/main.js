// Applies the theme, and shows the screen that the URL fragment names.
import { getElement, getText, initializeDocument, pageData, showToast } from "./dom.js";
import { getLevelFragment, initializeHomeScreen, showHomeScreen } from "./home.js";
import { hidePlayScreen, initializePlayScreen, showPlayScreen } from "./play.js";
import { readSetting, writeSetting } from "./store.js";

const darkThemeQuery = matchMedia("(prefers-color-scheme: dark)");
/** @type {import("./types.js").Level | undefined} */
let currentLevel;

/** @param {string | null} chosenTheme Null follows the system. */
function applyTheme(chosenTheme) {
  const root = document.documentElement;
  const theme = chosenTheme ?? (darkThemeQuery.matches ? "dark" : "light");
  root.dataset.theme = theme;
  root.removeAttribute("style");
  for (const [name, color] of Object.entries(pageData.colors?.[theme] ?? {})) root.style.setProperty(`--${name}`, color);
}

function showCurrentScreen() {
  const levelId = location.hash ? new URLSearchParams(location.hash.slice(1)).get("level") : pageData.startLevel;
  const previousLevel = currentLevel;
  currentLevel = pageData.levels.find(({ id }) => id === levelId);
  hidePlayScreen();
  getElement("home").hidden = true;
  if (currentLevel) showPlayScreen(currentLevel);
  else showHomeScreen(previousLevel);
}

applyTheme(readSetting("theme"));
darkThemeQuery.addEventListener("change", () => applyTheme(readSetting("theme")));
getElement("theme").addEventListener("click", () => {
  const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  writeSetting("theme", theme);
  applyTheme(theme);
});

initializeDocument();
initializeHomeScreen();
initializePlayScreen((level) => location.assign(level ? getLevelFragment(level) : "#levels"));
addEventListener("hashchange", showCurrentScreen);
showCurrentScreen();
// The level list states this itself.
if (currentLevel && !readSetting("noticeShown")) showToast(getText("recording"));
writeSetting("noticeShown", "true");
