function love.conf(config)
  config.modules.audio, config.modules.sound = false, false
  config.gammacorrect = os.getenv("GAMMA_CORRECT") ~= nil
end
