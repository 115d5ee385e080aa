# check_bridge(target) gives platform/bridge.h the methods and the enums that JavaScript offers.
# They are listed while configuring, because clang-tidy reads a build that was only configured.
function(check_bridge target)
  set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  file(GLOB inputs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/platform/*.js ${here}/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
  execute_process(COMMAND node ${here}/list-methods.js OUTPUT_VARIABLE methods COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND node ${here}/list-enums.js OUTPUT_VARIABLE enums COMMAND_ERROR_IS_FATAL ANY)
  # An unchanged list leaves the file alone, so editing a service's body recompiles nothing.
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/bridge/bridge_methods.inc CONTENT "${methods}")
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/bridge/bridge_enums.h CONTENT "${enums}")
  target_include_directories(${target} PUBLIC ${PROJECT_BINARY_DIR}/bridge)
endfunction()
