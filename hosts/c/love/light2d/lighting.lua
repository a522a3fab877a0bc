-- All that lights a picture. Its lights and other items are plain tables, which are read anew for each frame.

local ffi = require("ffi")
local graphics = require((...):gsub("lighting$", "graphics"))
local native = require((...):gsub("lighting$", "native"))
local structs = require((...):gsub("lighting$", "structs"))
local C, check = native.C, native.check

---Its other keys are those of `light2d_Lighting`, such as `ambient`, `bounce`, `fog` and `time`.
---@class light2d.Lighting
---@field lights table[]
---@field suns table[]
---@field occluders table[] Those that move.
---@field viewers table[]
---@field silhouettes table[]
---@field fixedOccluders ffi.cdata*?
---@field colorSpace string?
---@field fog table?
---@field time number?
local Lighting = {}
Lighting.__index = Lighting

---@alias light2d.Private { frame: ffi.cdata*, materials: table<table, integer>, plain: table, shader: love.Shader?, base: fun(lighting: any)? }

---It is kept apart, so that each key of a lighting is one of the library's.
---@type table<light2d.Lighting, light2d.Private>
local private = setmetatable({}, { __mode = "k" })

local LISTS = { "lights", "suns", "occluders", "viewers", "silhouettes" }
local MAPS = { "normalMap", "specularMap", "emissiveMap" }

---@type fun(self: light2d.Lighting): light2d.Private
local function privateOf(self)
  return (assert(private[self], "light2d: call a lighting's methods with a colon"))
end

---@param settings table?
---@param base? fun(lighting: any) Changes its struct each time, once that is written.
---@return light2d.Lighting
function Lighting.new(settings, base)
  assert(not (settings and settings.newLighting), "light2d: call newLighting with a dot")
  local self, plain = setmetatable({}, Lighting), {}
  for key, value in pairs(settings or {}) do
    self[key] = value
  end
  for _, list in ipairs(LISTS) do
    self[list] = self[list] or {}
  end
  local materials = setmetatable({ [plain] = 0 }, { __mode = "k" })
  private[self] = { frame = native.create("Frame", "create_frame"), materials = materials, plain = plain, base = base }
  self:write({})
  return self
end

---Its `light2d_Lighting`, for a call of the C interface. That lasts as long as `kept` does.
---@param kept table
---@return any
function Lighting:write(kept)
  structs.isGamma = self.colorSpace == "gamma"
  local lighting = structs.one("Lighting", self, kept)
  if private[self].base then
    private[self].base(lighting[0])
  end
  return lighting
end

---@type fun(list: table[], struct: string, item: table): table
local function add(list, struct, item)
  assert(list, "light2d: call a lighting's methods with a colon")
  -- A misspelt key is then found where it was written.
  structs.one(struct, item, {})
  list[#list + 1] = item
  return item
end

---Adds a table with the keys of `light2d_Light`, and returns it.
---@param light table
---@return table
function Lighting:addLight(light)
  return add(self.lights, "Light", light)
end

---Adds a table with the keys of `light2d_Sun`, and returns it.
---@param sun table
---@return table
function Lighting:addSun(sun)
  return add(self.suns, "Sun", sun)
end

---Adds a table with the keys of `light2d_Occluder`, and returns it.
---@param occluder table
---@return table
function Lighting:addOccluder(occluder)
  return add(self.occluders, "Occluder", occluder)
end

---Adds a table with the keys of `light2d_Viewer`, and returns it.
---@param viewer table
---@return table
function Lighting:addViewer(viewer)
  return add(self.viewers, "Viewer", viewer)
end

---Adds a table with the keys of `light2d_Silhouette`, and returns it.
---@param silhouette table
---@return table
function Lighting:addSilhouette(silhouette)
  return add(self.silhouettes, "Silhouette", silhouette)
end

---Removes any of those.
---@param item table
function Lighting:remove(item)
  assert(type(item) == "table", "light2d: remove takes a table. For the id that addFixed gives, use removeFixed")
  for _, list in ipairs(LISTS) do
    for index, other in ipairs(self[list]) do
      if other == item then
        table.remove(self[list], index)
        return
      end
    end
  end
end

---Adds an occluder that is read and indexed once, as a level's walls should be, and returns its id.
---@param occluder table
---@return integer
function Lighting:addFixed(occluder)
  local kept = {}
  self.fixedOccluders = self.fixedOccluders or native.create("OccluderSet", "create_occluder_set")
  local id = native.result("uint32_t", "insert_occluders", self.fixedOccluders, structs.one("Occluder", occluder, kept), 1)
  return structs.release(kept, id)
end

---@param id integer
function Lighting:removeFixed(id)
  check(C.light2d_remove_occluders(self.fixedOccluders, ffi.new("uint32_t[1]", id), 1))
end

---Builds or breaks one tile of a fixed occluder whose shape is tiles. Columns and rows count from 1.
---@type fun(self: light2d.Lighting, id: integer, column: integer, row: integer, isSolid: boolean)
function Lighting:setSolid(id, column, row, isSolid)
  assert(column >= 1 and row >= 1, "light2d: columns and rows count from 1")
  local isDone, cause = pcall(check, C.light2d_set_solid(self.fixedOccluders, id, column - 1, row - 1, isSolid))
  if not isDone then
    error((tostring(cause):gsub("column %d+ and row %d+", ("column %d and row %d"):format(column, row))), 0)
  end
end

---Returns a table with the keys of `light2d_Material`, for `setMaterial`. Its maps are LÖVE's images.
---@param material table
---@return table
function Lighting:newMaterial(material)
  assert(not privateOf(self).shader, "light2d: make materials before draw, and not inside it")
  structs.one("Material", material, {})
  private[self].materials[material] = 0
  return material
end

---Inside `draw`, says how all that LÖVE draws next takes light. With none, that is as plain ground.
---@param material table?
function Lighting:setMaterial(material)
  local own = privateOf(self)
  local shader = assert(own.shader, "light2d: setMaterial is for inside draw")
  material = material or own.plain
  shader:send("material", (assert(own.materials[material], "light2d: that material is not from this lighting's newMaterial")))
  for _, map in ipairs(MAPS) do
    if material[map] and shader:hasUniform(map) then
      shader:send(map, material[map])
    end
  end
end

---Lights all that LÖVE draws in `drawOwn`. The present transform is the camera.
---
---`paint` may first draw light2d's own sprites on the frame, such as a scene's layers. They lie under LÖVE's, and
---those of `paintOver` lie over them.
---@param drawOwn? fun()
---@param paint? fun(frame: ffi.cdata*)
---@param paintOver? fun(frame: ffi.cdata*)
function Lighting:draw(drawOwn, paint, paintOver)
  local own, kept = privateOf(self), {}
  assert(not own.shader, "light2d: a lighting cannot draw inside its own draw")
  local frame, lighting, camera, target = own.frame, self:write(kept), graphics.view()
  if self.fog and self.fog.memory then
    check(C.light2d_reveal(lighting))
  end
  check(C.light2d_begin_frame(frame, structs.one("Camera", camera, kept), lighting[0].color_space))
  local origin = ffi.new("light2d_Vec2[1]")
  for material in pairs(own.materials) do
    own.materials[material] = native.result("uint32_t", "host_material", frame, structs.one("Material", material, kept), origin, 1)
  end
  -- The glow is then all of part 0, which goes over what LÖVE draws.
  check(C.light2d_draw_glow(frame))
  for _, part in ipairs({ paint or false, paintOver or false }) do
    check(C.light2d_split(frame, nil))
    if part then
      part(frame)
    end
  end
  check(C.light2d_finish_frame(frame, lighting))
  love.graphics.flushBatch()
  check(C.light2d_prepare(graphics.renderer(), frame, structs.one("Target", target, kept)))
  check(C.light2d_render_part(frame, 1))
  if drawOwn then
    local before, features = love.graphics.getShader(), native.result("uint32_t", "features_of_lighting", lighting)
    own.shader = graphics.shader(require("bit").bor(features, native.result("uint32_t", "frame_features", frame)))
    love.graphics.setShader(own.shader)
    self:setMaterial(nil)
    check(C.light2d_begin_bind(frame, graphics.FIRST_UNIT, graphics.BINDING))
    local isDone, cause = xpcall(drawOwn, debug.traceback)
    love.graphics.flushBatch()
    love.graphics.setShader(before)
    own.shader = nil
    check(C.light2d_end_bind(frame))
    if not isDone then
      error(cause, 0)
    end
  end
  check(C.light2d_render_part(frame, 2))
  structs.release(kept, check(C.light2d_render_part(frame, 0)))
end

---The red, green and blue of all the direct light on the ground at a point, in linear light.
---@param x number
---@param y number
---@return number, number, number
function Lighting:lightAt(x, y)
  local kept = {}
  local color = structs.release(kept, native.result("light2d_Color", "light_at", self:write(kept), structs.one("Surface", { x = x, y = y }, kept), 1))
  return color.r, color.g, color.b
end

---How well its viewers see a point, from 0 to 1.
---@type fun(self: light2d.Lighting, x: number, y: number): number
function Lighting:seen(x, y)
  local kept = {}
  return structs.release(kept, native.result("float", "seen", self:write(kept), structs.one("Surface", { x = x, y = y }, kept), 1))
end

---Whether no occluder lies between two points.
---@type fun(self: light2d.Lighting, x1: number, y1: number, x2: number, y2: number): boolean
function Lighting:lineOfSight(x1, y1, x2, y2)
  local kept = {}
  local sight = structs.one("Sight", { from = { x1, y1 }, to = { x2, y2 } }, kept)
  return structs.release(kept, native.result("bool", "line_of_sight", self:write(kept), sight, 1))
end

return Lighting
