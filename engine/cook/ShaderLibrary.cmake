# Gives the cooker the text of the renderer's surface shaders, into which it compiles a game's own.
block()
    foreach(name Surface.vert Surface.frag ShadowMask.frag Fog.glsl Frame.glsl Lighting.glsl Material.glsl Noise.glsl
            ReadSurface.glsl Skin.glsl SunShadow.glsl SurfaceApi.glsl)
        set(file "${LANTERN_ROOT}/engine/render/shaders/${name}")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
        file(READ "${file}" text)
        string(APPEND rows "{\"${name}\", R\"glsl(${text})glsl\"},\n")
    endforeach()
    file(CONFIGURE OUTPUT "${LANTERN_GENERATED_DIR}/Cook/shaders/ShaderLibrary.inc" CONTENT "@rows@" @ONLY)
    target_include_directories(Cook PRIVATE "${LANTERN_GENERATED_DIR}/Cook/shaders")
endblock()
