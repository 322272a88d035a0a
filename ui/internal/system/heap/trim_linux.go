package heap

/*
#include <malloc.h>

static void trim(void) {
#ifdef __GLIBC__
	malloc_trim(0);
#endif
}
*/
import "C"

// trim returns the holes in C's heap to the system. Software OpenGL keeps its
// textures there, and on a large screen their holes reach 50 MB.
func trim() { C.trim() }
