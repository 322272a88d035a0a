// Timed is the program that .ci/bench-count builds against two versions of the
// counter. Usage: timed KERNEL SIZE:PARTS:REPEATS
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"queens/engine/count"
)

func main() {
	kernels := map[string]count.Kernel{
		"auto": count.Auto, "avx512": count.AVX512, "avx2": count.AVX2, "portable": count.Portable,
	}
	kernel, known := kernels[os.Args[1]]
	if !known {
		log.Fatalf("there is no kernel %q", os.Args[1])
	}
	job, repeats := count.Job{Kernel: kernel, Part: 1}, 0
	if _, err := fmt.Sscanf(os.Args[2], "%d:%d:%d", &job.Board.Size, &job.Parts, &repeats); err != nil {
		log.Fatal(err)
	}
	for range repeats {
		total, err := count.Run(context.Background(), job, nil)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(total)
	}
}
