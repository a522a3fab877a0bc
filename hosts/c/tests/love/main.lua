-- The parts of the Lua module that the game does not reach. `.ci/c` puts the module, the art and `vault.json` beside this.

function love.errorhandler(message)
  print(debug.traceback(message))
  os.exit(1)
end

local light2d = require("light2d")

local function fails(words, ...)
  local isDone, message = pcall(...)
  assert(not isDone and message:find(words, 1, true), message or "it succeeded")
end

local function picture(draw)
  local canvas = love.graphics.newCanvas(384, 216)
  canvas:renderTo(function()
    love.graphics.clear(0, 0, 0)
    love.graphics.push()
    love.graphics.translate(192, 108)
    love.graphics.rotate(math.pi)
    love.graphics.translate(-192, -108)
    draw()
    love.graphics.pop()
  end)
  return canvas:newImageData():getString()
end

local function assertAlike(one, other)
  local off, lit = 0, 0
  for at = 1, #one do
    off = off + (math.abs(one:byte(at) - other:byte(at)) > 2 and 1 or 0)
    lit = lit + (at % 4 == 1 and one:byte(at) > 100 and 1 or 0)
  end
  assert(off < 100 and lit > 5000, off .. " bytes are off, and " .. lit .. " pixels are bright")
end

-- Questions, and mistakes.
local lighting = light2d.newLighting()
local lamp = lighting:addLight({ radius = 100, color = { 1, 0.5, 0 }, shadows = true })
local red, green = lighting:lightAt(50, 0)
assert(math.abs(red - 0.5) < 1e-3 and math.abs(green - 0.107) < 1e-3)
local rock = lighting:addFixed({ shape = "tiles", x = 20, y = -5, size = { 10, 10 }, columns = 2, solid = { true, false } })
assert(lighting:lightAt(50, 0) == 0 and not lighting:lineOfSight(0, 0, 50, 0))
lighting:setSolid(rock, 1, 1, false)
assert(lighting:lineOfSight(0, 0, 50, 0))
fails("column 3 and row 1", lighting.setSolid, lighting, rock, 3, 1, false)
lighting:removeFixed(rock)
lighting:remove(lamp)
assert(lighting:lightAt(50, 0) == 0)
lighting.fog = { memory = light2d.newFogMemory(0, 0, 8, 8, 8) }
lighting:addViewer({ range = 30 })
assert(lighting:seen(10, 0) == 1 and lighting:seen(50, 0) == 0)
lighting:draw()

local dot = love.image.newImageData(4, 4)
dot:setPixel(0, 0, 1, 1, 1, 1)
lighting:addLight({ falloff = "flat", cookie = { image = light2d.newCookieImage(dot), filter = "nearest" } })
assert(lighting:lightAt(-130, -130) > 0.99 and lighting:lightAt(-130, 130) == 0)
lighting:addSilhouette({ cutout = light2d.newCutout(dot, { 0, 0, 2, 2 }) })
lighting:addOccluder({ shape = "outline", outline = light2d.newOutline(dot), transform = { 10, 0, 0, 10, 0, 0 } })
assert(not lighting:lineOfSight(-50, -15, 50, -15) and lighting:lineOfSight(-50, 15, 50, 15))

fails("Light has no key 'radus'", lighting.addLight, lighting, { radus = 3 })
fails("must be one of: twoSlopes, smooth", lighting.addLight, lighting, { falloff = "soft" })
fails("Light.color must be a code", lighting.addLight, lighting, { color = { 255, 200, 100 } })
fails("Light.flicker must be a table", lighting.addLight, lighting, { flicker = 0.3 })
fails("Material.normalMap must be one of", lighting.newMaterial, lighting, { normalMap = "n.png" })
fails("not inside it", lighting.draw, lighting, function()
  lighting:newMaterial({})
end)
lighting:addOccluder({ points = { 100, 0, 110, -9, 110, 9 } })
assert(not lighting:lineOfSight(105, 50, 105, -50) and lighting:lineOfSight(90, 50, 90, -50))
fails("Cookie.image must be what light2d.newCookieImage gives", lighting.addLight, lighting, { cookie = { image = love.graphics.newImage(dot) } })
fails("with a colon", lighting.draw, function() end)
fails("with a dot", light2d.newLighting, light2d, {})
fails("inside its own draw", lighting.draw, lighting, function()
  lighting:draw()
end)
fails("gone.tmx", light2d.loadScene, "gone.tmx")
fails("inside draw", lighting.setMaterial, lighting)
fails("on purpose", lighting.draw, lighting, function()
  error("on purpose")
end)
lighting:draw(function() end)

-- On a canvas, under a turned camera, LÖVE's own draws are lit as light2d's are.
local scene = light2d.loadScene("tests/vault.json")
assert(#scene.lighting.lights == 6 and scene.lighting.lights[2].x == 40 and scene.warnings == "")
fails("no layer 'props'", scene.draw, scene, nil, "props")
love.graphics.setDefaultFilter("nearest")
local floor, normalMap = love.graphics.newImage("examples/art/floor.png"), love.graphics.newImage("examples/art/floor_n.png", { linear = true })
local material = scene.lighting:newMaterial({ texture = floor, normalMap = normalMap, wrap = 0.3, filter = "nearest" })
local expected = picture(function()
  scene.lighting:draw(nil, function(frame)
    local kept = {}
    light2d.check(light2d.C.light2d_draw_sprites(frame, light2d.array("Sprite", { { material = material, x = 192, y = 108 } }, kept), 1))
  end)
end)
local batch = love.graphics.newSpriteBatch(floor)
batch:add(-10, 0)
collectgarbage()
for _, arguments in ipairs({ { floor }, { batch, 10, 0 } }) do
  assertAlike(expected, picture(function()
    scene:draw(function()
      scene.lighting:setMaterial(material)
      love.graphics.draw(unpack(arguments))
    end)
  end))
end

-- A new mode changes nothing, and a scissor holds.
local function whole()
  scene:draw(function()
    scene.lighting:setMaterial(material)
    love.graphics.draw(floor, 192, 0)
  end)
end
local before = picture(whole)
love.window.setMode(360, 260)
collectgarbage()
assertAlike(before, picture(whole))
local clipped = picture(function()
  love.graphics.setScissor(-5, 0, 400, 100)
  whole()
  love.graphics.setScissor()
end)
assert(clipped:sub(1, 4 * 384 * 100) == before:sub(1, 4 * 384 * 100) and not clipped:find("[\1-\254]", 4 * 384 * 100 + 1))

-- A glow lies over LÖVE's own draws.
local misty = light2d.newLighting({ lights = { { x = 192, y = 108, glow = 1 } } })
local mist = picture(function()
  misty:draw(function()
    love.graphics.setColor(0, 0, 0)
    love.graphics.rectangle("fill", 0, 0, 384, 216)
  end)
end)
assert(mist:byte(4 * (108 * 384 + 192) + 1) > 200)

-- A transform that stretches or mirrors is warned of, and one that turns and zooms is not.
local native, warnings = require("light2d.native"), 0
function native.warn()
  warnings = warnings + 1
end
for _, case in ipairs({ { 3, 3, 0 }, { 2, 3, 1 }, { -2, 2, 2 } }) do
  love.graphics.origin()
  love.graphics.rotate(1)
  love.graphics.scale(case[1], case[2])
  misty:draw()
  assert(warnings == case[3])
end
print("The Lua module's tests have passed.")
love.event.quit(0)
