add_layer(mise_a_sec cartes::evening)
add_layer(rami cartes::cards)

# A fused multiply-add rounds differently, and a bot must choose the same move on every platform.
target_compile_options(layer_rami PRIVATE -ffp-contract=off)
