# cmake -DFILES=a.cl;b.cl -DFUNCTION=kernelSource -DOUTPUT=kernelSource.cpp -P Embed.cmake
set(code "#include <string_view>\n\nnamespace pixtally {\nstd::string_view ${FUNCTION}(std::string_view file) {\n")
foreach(file IN LISTS FILES)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    string(APPEND code "    if (file == \"${file}\") {\n"
        "        static const char text[] = {${bytes}};\n        return {text, sizeof text};\n    }\n")
endforeach()
file(WRITE ${OUTPUT} "${code}    return {};\n}\n}\n")
