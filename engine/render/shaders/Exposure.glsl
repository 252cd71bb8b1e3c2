// What automatic exposure multiplies the picture by.
layout(buffer_reference, std430, buffer_reference_align = 4) buffer Adaptation { float gain; };
layout(buffer_reference, std430, buffer_reference_align = 4) readonly buffer Adapted { float gain; };
