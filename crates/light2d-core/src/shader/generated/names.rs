// Generated from the WGSL by `shader/tests.rs`. Do not edit.
GlslNames {
    uniforms: &["View_block_0Vertex", "View_block_0Fragment"],
    data: &["_group_0_binding_1_vs", "_group_0_binding_1_fs"],
    texture: &["_group_1_binding_0_fs"],
    normal_map: &["_group_2_binding_0_fs"],
}
