# Writes OUTPUT, a C file that defines the array NAME with the bytes of FILES, one after another.
set(bytes "")
foreach(path ${FILES})
  file(READ ${path} content HEX)
  string(APPEND bytes "${content}")
endforeach()
string(REGEX REPLACE ".." "0x\\0," bytes "${bytes}")
file(WRITE ${OUTPUT} "#include \"reports/pages/assets.h\"\nconst unsigned char ${NAME}[] = {${bytes}0};\n")
