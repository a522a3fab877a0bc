// The further textures that a step can read.

@group(1) @binding(0) var input_words: texture_2d<u32>;
@group(1) @binding(1) var first_input: texture_2d<f32>;
@group(1) @binding(2) var second_input: texture_2d<f32>;
