---@param config table
function love.conf(config)
  config.window.title, config.window.width, config.window.height = "light2d on LÖVE", 1152, 648
  config.modules.audio, config.modules.sound = false, false
end
