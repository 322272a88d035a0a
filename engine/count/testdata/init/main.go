// Init is the first program of the Linux that .ci/test-avx512 boots. It runs
// the tests, with its own arguments.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"time"
)

func main() {
	tests := exec.Command("/tests", os.Args[1:]...)
	tests.Stdin, tests.Stdout, tests.Stderr = os.Stdin, os.Stdout, os.Stderr
	fmt.Println("tests ended with error:", tests.Run())
	time.Sleep(time.Second) // Linux stops when init does, with the output yet to be sent
}
