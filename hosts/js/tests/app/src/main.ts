import * as cocos from "./cocos";
import * as phaser from "./phaser";
import * as pixi from "./pixi";
import * as plain from "./plain";

const modules = Object.entries({ plain, pixi, phaser, cocos });
const tests = modules.flatMap(([file, module]) =>
  Object.entries(module).map(([name, test]) => [`${file}.${name}`, test]),
);
Object.assign(window, { tests: Object.fromEntries(tests) });
