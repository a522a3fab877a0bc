-- light2d for LÖVE 11: 2D lights, normal maps, soft shadows and bounce light. The manual's page is docs/love.md.

local ffi = require("ffi")
local here = (...):gsub("%.init$", "") .. "."
local native = require(here .. "native")
local structs = require(here .. "structs")

local light2d = {
  newLighting = require(here .. "lighting").new,
  loadScene = require(here .. "scene").load,
  ---The C interface, for all that this module does not wrap.
  C = native.C,
  ---Raises an error unless a call of that was done.
  check = native.check,
  ---Makes an array of its structs from a list of tables.
  array = structs.array,
}

---The pixels that the library is reading.
---@type love.ImageData
local data

---@type fun(source: love.ImageData|string): any
local function imageOf(source)
  data = type(source) == "string" and love.image.newImageData(source) or source --[[@as love.ImageData]]
  assert(data.getFormat and data.getPointer and data:getFormat() == "rgba8", "light2d: give a file's name, or rgba8 ImageData")
  local image = structs.one("Image", { size = { data:getDimensions() } }, {})
  image[0].bytes, image[0].byte_count = ffi.cast("const uint8_t *", data:getPointer()), data:getSize()
  return image
end

---A picture for a light to shine through, as its `cookie.image`.
---@param source love.ImageData|string
---@return ffi.cdata*
function light2d.newCookieImage(source)
  return native.create("CookieImage", "create_cookie_image", imageOf(source))
end

---The shape that a silhouette casts: that of an image's alpha, or of one region of it.
---@param source love.ImageData|string
---@param region integer[]? Its x, y, width and height.
---@return ffi.cdata*
function light2d.newCutout(source, region)
  return native.create("Cutout", "create_cutout", imageOf(source), structs.one("AtlasFrame", { region = region }, {}))
end

---The opaque texels of an image, around its middle, for an occluder whose shape is "outline".
---@param source love.ImageData|string
---@return ffi.cdata*
function light2d.newOutline(source)
  return native.create("Outline", "trace_outline", imageOf(source), structs.one("Trace", { yDown = true }, {}))
end

---A grid for a lighting's `fog.memory`.
---@type fun(x: number, y: number, columns: integer, rows: integer, cellSize: number): ffi.cdata*
function light2d.newFogMemory(x, y, columns, rows, cellSize)
  assert(cellSize, "light2d: newFogMemory takes x, y, columns, rows and cellSize")
  return native.create("FogMemory", "create_fog_memory", x, y, columns, rows, cellSize)
end

return light2d
