# Counters alone guide the fuzzer, and cost the other tests next to nothing.
foreach(layer cards json people table local mise_a_sec)
  target_compile_options(layer_${layer} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endforeach()

add_executable(save_fuzzer save_fuzzer.cpp)
target_include_directories(save_fuzzer PRIVATE ../core)
target_link_libraries(save_fuzzer PRIVATE core warnings)
target_link_options(save_fuzzer PRIVATE -fsanitize=fuzzer)

# With no corpus folder, each run starts from the kept saves alone and writes nothing beside them.
file(GLOB saves CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/saves/*.json)
list(JOIN saves "," saves)
add_test(NAME save_fuzzer COMMAND save_fuzzer -seed=1 -runs=30000 -max_len=16384 -verbosity=0 -print_funcs=0 -print_final_stats=1
                                  -seed_inputs=${saves})
