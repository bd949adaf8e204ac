/* The files of this folder, which the build joins and embeds. Each text ends with a NUL. */
#pragma once

extern const unsigned char page_markup[], page_style[], page_script[];
