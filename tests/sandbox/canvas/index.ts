import * as PIXI from "pixi.js";
import { generation } from "../core/environment";
import { CONFIG, expose, game, ui } from "../core/globals";
import { Hooks } from "../core/hooks";
import type { Plugin, Slots } from "../core/plugin";
import { registerDocument } from "../core/registry";
import { strictClass } from "../core/strict";
import { canvas } from "./board/canvas";
import { GridLayer } from "./board/grid-layer";
import { cancelGesture, listenForInput } from "./board/input";
import { CanvasLayer, InteractionLayer } from "./board/layers";
import { REGION_VISIBILITY, RegionLayer } from "./board/region-layer";
import { canvasTextStyle, PreciseText } from "./board/textures";
import { Token, TOKEN_DISPLAY_MODES } from "./board/token";
import { TokenLayer } from "./board/token-layer";
import { MOVEMENT_ACTIONS } from "./documents/movement";
import { RegionBehavior, RegionDocument } from "./documents/region";
import { Level, Scene, Scenes } from "./documents/scene";
import { getTokenDocument, TokenDocument } from "./documents/token";
import { BaseGrid } from "./grid/base-grid";
import { GridlessGrid } from "./grid/gridless-grid";
import { HexagonalGrid } from "./grid/hexagonal-grid";
import { GRID_DIAGONALS, SquareGrid } from "./grid/square-grid";
import { sampleScenes } from "./sample-scenes";
import { sandboxCanvas } from "./test-handle";
import "./ui/canvas.css";
import { SceneControls } from "./ui/scene-controls";
import { SceneNavigation } from "./ui/scene-navigation";

const GRID_TYPES = { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 };
const TOKEN_DISPOSITIONS = { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 };
const WEATHER = {
  leaves: "Autumn Leaves",
  rain: "Rain",
  rainStorm: "Rain Storm",
  fog: "Fog",
  snow: "Snow",
  blizzard: "Blizzard",
};

function installDocuments(): void {
  strictClass(BaseGrid);
  expose("foundry.grid", { BaseGrid, GridlessGrid, HexagonalGrid, SquareGrid });
  expose("CONST", { GRID_TYPES, GRID_DIAGONALS, REGION_VISIBILITY, TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS });
  game.settings.register("core", "gridDiagonals", {
    scope: "world",
    type: Number,
    default: GRID_DIAGONALS.EQUIDISTANT,
  });

  registerDocument(Scene, { world: { key: "scenes", collection: new Scenes() } });
  registerDocument(TokenDocument, { className: "TokenDocument" });
  registerDocument(RegionDocument, { className: "RegionDocument" });
  registerDocument(RegionBehavior);
  if (generation === 14) registerDocument(Level);
  CONFIG.Actor.documentClass.prototype.getTokenDocument = getTokenDocument;
  expose("CONFIG.Token", { objectClass: Token, movement: { actions: MOVEMENT_ACTIONS, defaultSpeed: 6 } });
  const weatherEffects = Object.fromEntries(Object.entries(WEATHER).map(([id, label]) => [id, { id, label }]));
  expose("CONFIG", { weatherEffects });
}

function installBoard(): void {
  expose("", { PIXI, canvas, sandboxCanvas });
  expose("foundry.canvas.layers", { CanvasLayer, InteractionLayer, GridLayer, RegionLayer, TokenLayer });
  expose("foundry.canvas.containers", { PreciseText });
  expose("foundry.canvas.placeables", { Token });
  expose("CONFIG", { canvasTextStyle });
  const layers = Object.entries({ grid: GridLayer, regions: RegionLayer, tokens: TokenLayer });
  expose("CONFIG.Canvas", {
    layers: Object.fromEntries(layers.map(([name, layerClass]) => [name, { layerClass, group: "interface" }])),
  });
  expose("ui", { controls: new SceneControls(), nav: new SceneNavigation() });
  expose("game", {
    canvas,
    get activeTool() {
      return ui.controls.tool?.name ?? null;
    },
  });
  canvas._declareMembers();
  Hooks.once("i18nInit", () => canvas._declareMembers());
  Hooks.on("canvasTearDown", () => cancelGesture());
}

/** Why the canvas cannot be drawn, if it cannot. */
function obstacle(): string | undefined {
  if (game.settings.get("core", "noCanvas")) return "The canvas is switched off.";
  if (!PIXI.utils.isWebGLSupported()) return "This browser has no WebGL, so the map cannot be drawn.";
}

export default {
  install() {
    installDocuments();
    installBoard();
  },

  seed: () => ({ Scene: sampleScenes() }),

  async start({ board, controls, navigation }: Slots) {
    controls.append(ui.controls.element);
    navigation.append(ui.nav.element);
    const textContent = obstacle();
    if (textContent) {
      board.append(Object.assign(document.createElement("p"), { id: "board-notice", textContent }));
      await ui.controls.render({ reset: true });
      return;
    }
    await document.fonts.load("22px Signika");
    canvas._initialize(board);
    Object.assign(canvas.app.view, { id: "board-canvas", role: "img", ariaLabel: "The scene" });
    listenForInput();
    await canvas.draw(game.scenes.active ?? null);
  },
} satisfies Plugin;
