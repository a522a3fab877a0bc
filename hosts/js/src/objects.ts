/** The objects that are only their fields. Those are read anew for each frame, so simply set them. */

import { assign } from "./check.js";
import * as fields from "./generated/fields.js";
import * as structs from "./generated/structs.js";

/** A point light, or with a cone a spot light, or with a line or a polygon a tube or a patch. */
export class Light extends fields.LightFields {
  constructor(options: fields.LightOptions = {}) {
    super();
    assign<fields.LightFields>(this, structs.LIGHT, options);
  }
}

/** A light so far away that it reaches everything, from one direction. */
export class Sun extends fields.SunFields {
  constructor(options: fields.SunOptions = {}) {
    super();
    assign<fields.SunFields>(this, structs.SUN, options);
  }
}

/** A pair of eyes in fog of war. */
export class Viewer extends fields.ViewerFields {
  constructor(options: fields.ViewerOptions = {}) {
    super();
    assign<fields.ViewerFields>(this, structs.VIEWER, options);
  }
}

/** A figure that stands on the ground, and casts a shadow in its own shape. */
export class Silhouette extends fields.SilhouetteFields {
  constructor(options: fields.SilhouetteOptions = {}) {
    super();
    assign<fields.SilhouetteFields>(this, structs.SILHOUETTE, options);
  }
}

/** A sprite's maps, and how it takes light. It is read once for each frame. */
export class Material extends fields.MaterialFields {
  constructor(options: fields.MaterialOptions = {}) {
    super();
    assign<fields.MaterialFields>(this, structs.MATERIAL, options);
  }
}

/** A rectangle of a material, for a canvas to draw. */
export class Sprite extends fields.SpriteFields {
  constructor(options: fields.SpriteOptions = {}) {
    super();
    assign<fields.SpriteFields>(this, structs.SPRITE, options);
  }
}
