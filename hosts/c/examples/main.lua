-- The vault on LÖVE: walk with a lantern among pillars, and gather the gems. Run `love` on this folder.

local light2d = require("light2d")

local WIDTH, HEIGHT, ZOOM, REACH, SPEED = 384, 216, 3, 16, 80
local PILLARS = { { 96, 64 }, { 192, 48 }, { 288, 64 }, { 96, 152 }, { 192, 168 }, { 288, 152 } }
local GEMS = {
  { 40, 36, 0x40a0ff }, { 340, 30, 0x60ff90 }, { 246, 108, 0xff5080 }, { 52, 184, 0xc070ff }, { 336, 186, 0x40e0e0 },
}

love.graphics.setDefaultFilter("nearest")
local lighting = light2d.newLighting({ ambient = 0x1c2130 })
---@type table<string, { image: love.Image, material: table }>
local art = {}
for _, name in ipairs({ "floor", "pillar", "ball", "figures" }) do
  local normalMap = love.graphics.newImage("art/" .. name .. "_n.png", { linear = true })
  local material = lighting:newMaterial({ normalMap = normalMap, wrap = 0.3 })
  art[name] = { image = love.graphics.newImage("art/" .. name .. ".png"), material = material }
end
local heroQuad = love.graphics.newQuad(0, 0, 14, 22, art.figures.image)

---@type fun(x: number, y: number, color: integer, radius: number, height: number): table
local function lamp(x, y, color, radius, height)
  return lighting:addLight({
    x = x, y = y, color = color, radius = radius, height = height,
    intensity = 1.6, falloff = "smooth", halfRadius = 0.35, shadows = true, sourceRadius = 4,
  })
end

local hero, facing = lamp(150, 112, 0xffc070, 220, 30), 1
---@type table[]
local gems = {}
for _, place in ipairs(PILLARS) do
  lighting:addOccluder({ shape = "circle", radius = 11, x = place[1], y = place[2] })
end

---@type fun(more: love.KeyConstant, less: love.KeyConstant): integer
local function axis(more, less)
  return (love.keyboard.isDown(more) and 1 or 0) - (love.keyboard.isDown(less) and 1 or 0)
end

---@param seconds number
function love.update(seconds)
  local x, y, step = axis("right", "left"), axis("down", "up"), SPEED * math.min(seconds, 0.1)
  hero.x, hero.y = math.min(math.max(hero.x + x * step, 0), WIDTH), math.min(math.max(hero.y + y * step, 0), HEIGHT)
  facing = x ~= 0 and x or facing
  for _, place in ipairs(PILLARS) do
    local dx, dy = hero.x - place[1], hero.y - place[2]
    local push = math.max(REACH / math.max(math.sqrt(dx * dx + dy * dy), 1) - 1, 0)
    hero.x, hero.y = hero.x + dx * push, hero.y + dy * push
  end
  for index = #gems, 1, -1 do
    if (gems[index].x - hero.x) ^ 2 + (gems[index].y - hero.y) ^ 2 < REACH ^ 2 then
      lighting:remove(table.remove(gems, index))
    end
  end
  if #gems == 0 then
    for index, gem in ipairs(GEMS) do
      gems[index] = lamp(gem[1], gem[2], gem[3], 90, 12)
    end
  end
end

function love.draw()
  love.graphics.scale(ZOOM)
  lighting:draw(function()
    lighting:setMaterial(art.floor.material)
    love.graphics.draw(art.floor.image)
    lighting:setMaterial(art.pillar.material)
    for _, place in ipairs(PILLARS) do
      love.graphics.draw(art.pillar.image, place[1], place[2], 0, 24 / 72, 24 / 72, 36, 36)
    end
    lighting:setMaterial(art.ball.material)
    for _, gem in ipairs(gems) do
      love.graphics.draw(art.ball.image, gem.x, gem.y, 0, 10 / 64, 10 / 64, 32, 32)
    end
    lighting:setMaterial(art.figures.material)
    love.graphics.draw(art.figures.image, heroQuad, hero.x, hero.y, 0, facing, 1, 7, 11)
  end)
end
