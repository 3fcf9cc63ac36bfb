from thulla_desktop.players.threads import use_one_blas_thread

use_one_blas_thread()
