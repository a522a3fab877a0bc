-- Turns tables into the library's structs, and back. A key is its field's name in camel case, and a position is `x` and `y`.

local ffi = require("ffi")
local declarations = require((...):gsub("structs$", "declarations"))
local native = require((...):gsub("structs$", "native"))

---@alias light2d.Enum table<string, integer>
---@alias light2d.Field { kind: string, of: string, name: string?, pointer: boolean?, count: string? }
---@alias light2d.Struct { form: string, init: string?, fields: table<string, light2d.Field>, keys: table<string, light2d.Field>? }

local structs = {}

---What makes a texture of one of LÖVE's, given the name of its field. `graphics` sets it.
---@type fun(image: any, field: string): ffi.cdata*
structs.importTexture = nil

local AUTO = -3.4028234663852886e38
local TUPLES = { Color = { "r", "g", "b", "a" }, Region = { "x", "y", "width", "height" }, Transform = { "a", "b", "c", "d", "x", "y" } }
---A colour may be brighter than white. One that is brighter than this was meant to run to 255.
local BRIGHTEST = 64
---An occluder that names no shape has the first of these whose key it is given.
local IMPLIED_SHAPES = { { "outline", "outline" }, { "solid", "tiles" }, { "points", "polygon" }, { "length", "capsule" }, { "radius", "circle" } }
local EXPECTED = {
  Color = "a code like 0xffc070, or a table of numbers from 0 to 1",
  Texture = "one of LÖVE's images",
  CookieImage = "what light2d.newCookieImage gives",
  Cookie = "a table such as { image = light2d.newCookieImage(data) }",
  Cutout = "what light2d.newCutout gives",
  Outline = "what light2d.newOutline gives",
  FogMemory = "what light2d.newFogMemory gives",
}
---The field that is being written, for the message of a failure.
---@type string, light2d.Field?
local structName, writing = "", nil
local XYZ = { "x", "y", "z" }

---@type fun(name: string): string
local function camelCase(name)
  return (name:gsub("_(.)", string.upper))
end

for _, struct in pairs(declarations.structs) do
  struct.keys = {}
  for name, field in pairs(struct.fields) do
    field.name, struct.keys[camelCase(name)] = name, field
  end
end

---A code such as 0xffc070, or a table of sRGB from 0 to 1 as LÖVE has them, which may be brighter than that.
---@type fun(color: any, value: integer|number[])
local function writeColor(color, value)
  if type(value) == "number" then
    value = { math.floor(value / 65536) % 256 / 255, math.floor(value / 256) % 256 / 255, value % 256 / 255 }
  end
  local peak = math.max(value[1], value[2], value[3], 1)
  assert(peak <= BRIGHTEST, "colours run from 0 to 1")
  for index = 1, 3 do
    color[TUPLES.Color[index]] = structs.isGamma and value[index] or peak * love.math.gammaToLinear(value[index] / peak)
  end
  color.a = value[4] or 1
end

---@type fun(field: light2d.Field, word: string): integer
local function numberOf(field, word)
  local words = declarations.enums[field.of]
  local number = words[tostring(word):gsub("%u", "_%0"):lower()]
  if not number then
    local known = {}
    for name, place in pairs(words) do
      known[place + 1] = camelCase(name)
    end
    error(("light2d: %s is '%s', but must be one of: %s"):format(camelCase(field.name), tostring(word), table.concat(known, ", ")), 0)
  end
  return number
end

---LÖVE's own polygons are flat lists.
---@type fun(numbers: number[]): number[][]
local function inPairs(numbers)
  local points = {}
  for index = 1, #numbers, 2 do
    points[#points + 1] = { numbers[index], numbers[index + 1] }
  end
  return points
end

---@type fun(name: string, list: table, kept: table): any
local array

---@type fun(target: any, name: string, values: any, kept: table)
local function fill(target, name, values, kept)
  local struct = declarations.structs[name]
  if name == "Color" then
    return writeColor(target, values)
  elseif struct.form == "tuple" then
    for index, key in ipairs(TUPLES[name] or XYZ) do
      if struct.fields[key] then
        target[key] = values[index] or values[key]
      end
    end
    return
  elseif struct.form == "optional" then
    target.enabled, values = true, values == true and {} or values
  end
  if name == "Cookie" then
    target.y_down = true
  end
  for _, implied in ipairs(name == "Occluder" and IMPLIED_SHAPES or {}) do
    if values[implied[1]] then
      target.shape = numberOf(struct.fields.shape, implied[2])
      break
    end
  end
  for key, value in pairs(values) do
    local field = struct.keys[key]
    structName, writing = name, field or struct.fields.position
    if (key == "x" or key == "y") and struct.fields.position then
      target.position[key] = value
    elseif not field then
      error(("light2d: %s has no key '%s'"):format(name, tostring(key)), 0)
    elseif field.count then
      local list = field.of == "Vec2" and type(value[1]) == "number" and inPairs(value) or value
      target[field.name], target[field.count] = array(field.of, list, kept), #list
    elseif field.pointer then
      kept[value] = kept[value] or array(field.of, { value }, kept)
      target[field.name] = kept[value]
    elseif field.kind == "struct" then
      -- False leaves a part turned off.
      if value then
        fill(target[field.name], field.of, value, kept)
      end
    elseif field.kind == "enum" then
      target[field.name] = numberOf(field, value)
    elseif field.of == "Texture" and type(value) == "userdata" then
      target[field.name] = structs.importTexture(value, name == "HeightMap" and "height_map" or field.name)
    else
      assert(type(value) ~= "userdata")
      target[field.name] = value
    end
  end
end

local PLAIN_TYPES = { u8 = "uint8_t", u32 = "uint32_t", bool = "bool" }
local DEFAULTS = { Instance = { scale = { 1, 1 }, color = 0xffffff }, Vertex = { color = 0xffffff } }

function array(name, list, kept)
  local struct = declarations.structs[name]
  local ctype = struct and "light2d_" .. name or PLAIN_TYPES[name]
  local items = ffi.new(ctype .. "[?]", #list)
  kept[#kept + 1] = items
  for index, values in ipairs(list) do
    if not struct then
      items[index - 1] = values
    else
      if struct.init then
        native.C[struct.init](items + (index - 1), ffi.sizeof(ctype))
      elseif DEFAULTS[name] then
        fill(items[index - 1], name, DEFAULTS[name], kept)
      end
      fill(items[index - 1], name, values, kept)
    end
  end
  return items
end

---What a field should have been given.
---@type fun(field: light2d.Field): string
local function expected(field)
  if field.count then
    return field.of == "Vec2" and "a list of points" or "one flat list"
  end
  return field.name == "position" and "numbers x and y" or EXPECTED[field.of] or (field.kind == "struct" and "a table" or "a " .. field.kind)
end

---An array of structs or of numbers. It lasts, with all that it points to, for as long as `kept` does.
---@param name string
---@param list table
---@param kept table
---@return any
function structs.array(name, list, kept)
  writing = nil
  local isDone, found = pcall(array, name, list, kept)
  if isDone then
    return found
  elseif found:find("^light2d: ") then
    error(found, 0)
  end
  error("light2d: " .. (writing and ("%s.%s must be %s"):format(structName, camelCase(writing.name), expected(writing)) or name .. " must be a table"), 0)
end

---As that, for one.
---@type fun(name: string, values: table, kept: table): any
function structs.one(name, values, kept)
  return structs.array(name, { values }, kept)
end

---Passes a value on. LuaJIT may collect a table after its last use, so each call that reads `kept` ends with this.
---@generic T
---@param kept table
---@param value T
---@return T
function structs.release(kept, value)
  structs.last = kept
  return value
end

---The way back, for a struct whose arrays hold only points. Its handles stay the struct's owner's.
---@param source any
---@param name string
---@return table?
function structs.read(source, name)
  local struct, values = declarations.structs[name], {}
  if struct.form == "tuple" then
    for index, key in ipairs(TUPLES[name] or XYZ) do
      values[index] = struct.fields[key] and source[key]
    end
    local peak = name == "Color" and not structs.isGamma and math.max(values[1], values[2], values[3], 1)
    for index = 1, peak and values[1] ~= AUTO and 3 or 0 do
      values[index] = peak * love.math.linearToGamma(values[index] / peak)
    end
    return values[1] ~= AUTO and values or nil
  elseif struct.form == "optional" and not source.enabled then
    return nil
  end
  for key, field in pairs(struct.keys) do
    local value = source[field.name]
    if key == "position" and struct.form == "record" then
      values.x, values.y = value.x, value.y
    elseif field.count then
      values[key] = {}
      for index = 1, field.of == "Vec2" and tonumber(source[field.count]) or 0 do
        values[key][index] = structs.read(value[index - 1], field.of)
      end
    elseif field.kind == "struct" then
      values[key] = structs.read(value, field.of)
    elseif field.kind == "enum" then
      for word, number in pairs(declarations.enums[field.of]) do
        values[key] = number == value and camelCase(word) or values[key]
      end
    elseif field.kind == "handle" then
      values[key] = value.id ~= 0 and ffi.new("light2d_" .. field.of, value) or nil
    else
      values[key] = value ~= AUTO and value or nil
    end
  end
  return values
end

return structs
