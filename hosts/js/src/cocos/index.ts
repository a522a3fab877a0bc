/** light2d for the web builds of Cocos Creator 3.8. */

export { CocosLight, CocosLitSprite } from "./components.js";
export { CocosLighting, type CocosMaterial } from "./lighting.js";
