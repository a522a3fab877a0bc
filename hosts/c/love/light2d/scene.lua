-- Scene files and levels, from LÖVE's own file system.

local ffi = require("ffi")
local Lighting = require((...):gsub("scene$", "lighting"))
local graphics = require((...):gsub("scene$", "graphics"))
local native = require((...):gsub("scene$", "native"))
local structs = require((...):gsub("scene$", "structs"))
local C, check = native.C, native.check

---@class light2d.Scene
---@field handle ffi.cdata*
---@field art fun(): ffi.cdata*
---@field lighting light2d.Lighting Its settings and its lights as plain tables, and its occluders as the fixed ones.
---@field layers string[] The names of its layers of art, from the back to the front.
---@field objects { name: string, className: string, x: number, y: number, size: number[] }[]
---@field warnings string
local Scene = {}
Scene.__index = Scene

---The library reads the bytes after the call has returned.
---@type string?
local lastFile
local readFile = ffi.cast("light2d_ReadFile", function(_, path, size)
  lastFile = love.filesystem.getInfo(ffi.string(path), "file") and love.filesystem.read(ffi.string(path))
  size[0] = lastFile and #lastFile or 0
  return lastFile and ffi.cast("const void *", lastFile)
end)

---@type fun(name: string, call: string, ...: any): any
local function ask(name, call, ...)
  local arguments, struct = { ... }, structs.one(name, {}, {})
  arguments[#arguments + 1] = struct
  check(C["light2d_" .. call](unpack(arguments)))
  return ffi.new("light2d_" .. name, struct[0])
end

---@param handle ffi.cdata*
---@param count integer How many lights it has.
---@return light2d.Lighting
local function lightingOf(handle, count)
  local whole = ask("Lighting", "scene_lighting", handle)
  structs.isGamma = whole.color_space == C.LIGHT2D_COLOR_SPACE_GAMMA
  local settings, empty = assert(structs.read(whole, "Lighting")), {}
  for index = 1, count do
    empty[index] = {}
  end
  local lights = structs.array("Light", empty, {})
  check(C.light2d_scene_lights(handle, lights, count))
  for index = 1, count do
    settings.lights[index] = structs.read(lights[index - 1], "Light")
  end
  -- Its other arrays are the scene's until the game adds its own. This also keeps the scene from being collected.
  return Lighting.new(settings, function(lighting)
    for list, counter in pairs({ suns = "sun_count", viewers = "viewer_count", silhouettes = "silhouette_count" }) do
      if handle and lighting[counter] == 0 then
        lighting[list], lighting[counter] = whole[list], whole[counter]
      end
    end
  end)
end

---Loads a scene file, a Tiled map or an LDtk project, in a world whose y is down.
---@param path string
---@param options table? The keys of `light2d_SceneOptions`, and `art = false` for a game that draws the level itself.
---@return light2d.Scene
function Scene.load(path, options)
  local hasArt = not options or options.art ~= false
  ---@return ffi.cdata*
  local function load()
    local all = { forceYDown = true, readFile = readFile }
    for key, value in pairs(options or {}) do
      all[key] = value
    end
    all.renderer, all.art = hasArt and graphics.renderer() or nil, nil
    return native.create("Scene", "load_scene", path, structs.one("SceneOptions", all, {}))
  end
  local handle = load()
  local art, renderer = handle, hasArt and graphics.renderer()
  ---Its textures go with their renderer, as the window changes its mode.
  ---@return ffi.cdata*
  local function artHandle()
    if renderer and not rawequal(renderer, graphics.renderer()) then
      art, renderer = load(), graphics.renderer()
    end
    return art
  end
  local info = ask("SceneInfo", "scene_info", handle)
  local lighting = lightingOf(handle, tonumber(info.light_count) --[[@as integer]])
  local self = { handle = handle, art = artHandle, lighting = lighting, layers = {}, objects = {}, warnings = ffi.string(info.warnings) }
  for index = 1, tonumber(info.layer_count) do
    self.layers[index] = ffi.string(ask("SceneLayer", "scene_layer", handle, index - 1).name)
  end
  for index = 1, tonumber(info.object_count) do
    local object = assert(structs.read(ask("LevelObject", "level_object", handle, index - 1), "LevelObject"))
    object.name, object.className = ffi.string(object.name), ffi.string(object.className)
    self.objects[index] = object
  end
  return setmetatable(self, Scene)
end

-- A call that calls back into Lua must not be compiled.
require("jit").off(native.result)

---The first of its lights that has a name.
---@param name string
---@return table
function Scene:light(name)
  return self.lighting.lights[tonumber(native.result("size_t", "find_light", self.handle, name)) + 1]
end

---Draws its art, and lights all that LÖVE draws in `drawOwn`: over the layer of some name, or else over them all.
---@param drawOwn? fun()
---@param over? string
function Scene:draw(drawOwn, over)
  local last, art = not over and #self.layers or nil, self.art()
  for index, name in ipairs(self.layers) do
    last = name == over and index or last
  end
  if not last then
    error(("light2d: the scene has no layer '%s', but only: %s"):format(over, table.concat(self.layers, ", ")), 0)
  end
  ---@type fun(first: integer, final: integer): fun(frame: ffi.cdata*)
  local function layers(first, final)
    return function(frame)
      for index = first, final do
        check(C.light2d_draw_scene_layer(frame, art, index - 1, self.lighting.time or 0, nil, 0))
      end
    end
  end
  self.lighting:draw(drawOwn, layers(1, last), layers(last + 1, #self.layers))
end

return Scene
