-- All that touches LÖVE's renderer: its context, its textures, its transform and its shaders.

local ffi = require("ffi")
local native = require((...):gsub("graphics$", "native"))
local structs = require((...):gsub("graphics$", "structs"))

local graphics = {}

---LÖVE numbers its own texture units from 0, and uses no uniform binding.
graphics.FIRST_UNIT, graphics.BINDING = 8, 1

local TEXTURE_BINDING_2D, ACTIVE_TEXTURE, TEXTURE0 = 0x8069, 0x84E0, 0x84C0
local KINDS = { normal_map = "normalMap", height_map = "heightMap" }

-- Another module may have declared it already.
pcall(ffi.cdef, "void *SDL_GL_GetProcAddress(const char *name);")
local sdl = ffi.os == "Windows" and ffi.load("SDL2") or ffi.C

---@type ffi.cdata*?
local renderer
---@type love.Shader?, integer
local shader, features = nil, 0

---There is one for the game, and it lasts as long as the window.
---@return ffi.cdata*
function graphics.renderer()
  renderer = renderer or native.result("light2d_Renderer", "create_gl_renderer", sdl.SDL_GL_GetProcAddress)
  return renderer
end

---LÖVE does not tell a texture's name. So this draws it with no size, and asks what was bound.
---@param image love.Texture
---@return integer
local function nameOf(image)
  local getInteger = ffi.cast("void (*)(unsigned, int *)", sdl.SDL_GL_GetProcAddress("glGetIntegerv"))
  local activate = ffi.cast("void (*)(unsigned)", sdl.SDL_GL_GetProcAddress("glActiveTexture"))
  local found = ffi.new("int[2]")
  love.graphics.push("all")
  love.graphics.setShader()
  love.graphics.draw(image, 0, 0, 0, 0, 0)
  love.graphics.flushBatch()
  getInteger(ACTIVE_TEXTURE, found + 1)
  activate(TEXTURE0)
  getInteger(TEXTURE_BINDING_2D, found)
  activate(found[1])
  love.graphics.pop()
  return found[0]
end

---@type table<love.Texture, table<string, ffi.cdata*>>
local imported = setmetatable({}, { __mode = "k" })

function structs.importTexture(image, field)
  local kind, isCanvas = KINDS[field] or "color", image:typeOf("Canvas")
  if kind ~= "color" and love.graphics.isGammaCorrect() and image:typeOf("Image") and not image:isFormatLinear() then
    error("light2d: load a normal map or a height map with `linear = true`", 0)
  end
  imported[image] = imported[image] or {}
  if not imported[image][kind] then
    local description = {
      kind = kind,
      size = { image:getPixelDimensions() },
      encoding = love.graphics.isGammaCorrect() and kind == "color" and "srgb" or "unorm",
      alpha = isCanvas and "premultiplied" or "straight",
    }
    imported[image][kind] = native.create("Texture", "import_texture", graphics.renderer(), nameOf(image), structs.one("HostTexture", description, {}))
  end
  return imported[image][kind]
end

-- A new mode has a new context. All that was in the old one is dropped, and made again as it is needed.
for _, name in ipairs({ "setMode", "updateMode" }) do
  local change = love.window[name]
  love.window[name] = function(...) -- luacheck: ignore 122
    if renderer then
      native.check(native.C.light2d_destroy_renderer(renderer))
    end
    renderer, shader, imported = nil, nil, setmetatable({}, { __mode = "k" })
    return change(...)
  end
end

---The camera that sees what LÖVE's present transform does, and the target that it draws on.
---@return table camera, table target
function graphics.view()
  local canvas = love.graphics.getCanvas()
  local width, height, pixelWidth, pixelHeight
  if canvas then
    width, height, pixelWidth, pixelHeight = canvas:getWidth(), canvas:getHeight(), canvas:getPixelDimensions()
  else
    width, height, pixelWidth, pixelHeight = love.graphics.getWidth(), love.graphics.getHeight(), love.graphics.getPixelDimensions()
  end
  local x, y = love.graphics.inverseTransformPoint(width / 2, height / 2)
  local rightX, rightY = love.graphics.inverseTransformPoint(width, height / 2)
  local camera = {
    sizeInPixels = { pixelWidth, pixelHeight },
    center = { x, y },
    zoom = pixelWidth / 2 / math.sqrt((rightX - x) ^ 2 + (rightY - y) ^ 2),
    rotation = math.atan2(rightY - y, rightX - x),
    yDown = true,
  }
  if not (camera.zoom > 0 and camera.zoom < math.huge) then
    -- The world has been scaled to nothing.
    camera = { sizeInPixels = { 0, 0 } }
  else
    local downX, downY = love.graphics.inverseTransformPoint(width / 2, height / 2 + width / 2)
    if math.abs(downX - x + rightY - y) + math.abs(downY - y - rightX + x) > 0.02 * pixelWidth / camera.zoom then
      native.warn("the transform stretches or mirrors, so light will be missing from parts of the picture")
    end
  end
  local encoding = love.graphics.isGammaCorrect() and "srgb" or "unorm"
  -- A canvas has its top row first.
  local target = { flip = canvas ~= nil, encoding = canvas and canvas:getFormat():find("%df$") and "float" or encoding }
  local left, top, across, down = love.graphics.getScissor()
  if left then
    local scale, bottom = pixelWidth / width, canvas and top or height - top - down
    local from, to = { math.max(left, 0), math.max(bottom, 0) }, { math.max(left + across, 0), math.max(bottom + down, 0) }
    -- All zeros would stand for no scissor.
    target.scissor = across * down > 0 and { from[1] * scale, from[2] * scale, (to[1] - from[1]) * scale, (to[2] - from[2]) * scale } or { 1, 1, 0, 0 }
  end
  return camera, target
end

local VERTEX = [[
#pragma language glsl3
uniform highp mat4 viewToWorld;
varying highp vec2 world;
vec4 position(mat4 transformProjection, vec4 vertex) {
  world = (viewToWorld * TransformMatrix * vertex).xy;
  return transformProjection * vertex;
}
]]

local PIXEL = [[

uniform Image normalMap, specularMap, emissiveMap;
uniform int material;
varying highp vec2 world;
vec4 decoded(vec4 color) {
#ifdef LOVE_GAMMA_CORRECT
  return color;
#else
  return vec4(light2d_from_srgb(color.rgb), color.a);
#endif
}
vec4 effect(vec4 tint, Image image, vec2 uv, vec2 pixel) {
  light2d_Texels texels = light2d_texels(world, decoded(Texel(image, uv) * tint));
  texels.axes = light2d_axes(vec4(dFdx(world), dFdy(world)), vec4(dFdx(uv), dFdy(uv)));
  texels.normal = Texel(normalMap, uv);
  texels.specular = decoded(Texel(specularMap, uv));
  texels.emissive = decoded(Texel(emissiveMap, uv));
  vec4 lit = light2d_shade_material(uint(material), texels);
  return vec4(light2d_for_target(lit.rgb, pixel), lit.a);
}
]]

---A shader that lights all that LÖVE draws. It is compiled again only when frames come to need more features.
---@param needed integer
---@return love.Shader
function graphics.shader(needed)
  local all = require("bit").bor(features, needed) % 2 ^ 32
  if not shader or all ~= features then
    local lighting = ffi.string(native.result("const char *", "glsl", all, false))
    shader, features = love.graphics.newShader("#pragma language glsl3\n" .. lighting .. PIXEL, VERTEX), all
  end
  -- LÖVE has transformed its batched vertices already, and has not yet done so to a mesh's.
  local x, y = love.graphics.inverseTransformPoint(0, 0)
  local a, b = love.graphics.inverseTransformPoint(1000, 0)
  local c, d = love.graphics.inverseTransformPoint(0, 1000)
  shader:send("viewToWorld", { (a - x) / 1000, (c - x) / 1000, 0, x, (b - y) / 1000, (d - y) / 1000, 0, y, 0, 0, 1, 0, 0, 0, 0, 1 })
  return shader
end

return graphics
