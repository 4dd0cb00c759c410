# cmake -DFILES=a.cl;b.cl -DOUTPUT=KernelSource.cpp -P Embed.cmake
set(code "#include \"kernels/KernelSource.h\"\n\nstd::string_view pixtally::kernelSource(std::string_view file) {\n")
foreach(file IN LISTS FILES)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    string(APPEND code "    if (file == \"${file}\") {\n"
        "        static const char text[] = {${bytes}};\n        return {text, sizeof text};\n    }\n")
endforeach()
file(WRITE ${OUTPUT} "${code}    return {};\n}\n")
